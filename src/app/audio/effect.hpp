#pragma once

#include <cstddef>
#include <cstdint>

namespace kickwell::app {

/// A short sound. What each sounds like is data: see assets/sounds/effects.json.
enum class Effect : std::uint8_t {
    Move,
    Turn,
    Kick,
    Spin,
    Hold,
    Land,
    HardDrop,
    Lock,
    Clear1,
    Clear2,
    Clear3,
    Clear4, ///< Four lines or more.
    SpinClear,
    PerfectClear,
    Combo,
    LevelUp,
    Garbage,
    Danger,
    Heartbeat, ///< Again and again, while the danger lasts.
    Countdown,
    Go,
    GameOver,
    Victory,
    MenuMove,
    MenuConfirm,
    MenuBack,
    Refusal,
    Chain, ///< A back-to-back clear.
    ChainBroken,
    ComboBroken,
    Attack,
    Cancel,
    Knockout,
    LowTime,
    Grade,
    Best,
    Medal,
    Count, ///< One tick of a number that counts up.
};

inline constexpr std::size_t effectCount = static_cast<std::size_t>(Effect::Count) + 1;

/// An effect, as it is to be played once.
struct Cue {
    Effect effect = Effect::Move;
    int step = 0;  ///< From 0; it raises the pitch of an effect that climbs, such as the combo.
    float pan = 0; ///< From -1, left, to 1.

    bool operator==(const Cue&) const = default;
};

} // namespace kickwell::app
