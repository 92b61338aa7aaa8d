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
    Countdown,
    Go,
    GameOver,
    Victory,
    MenuMove,
    MenuConfirm,
    MenuBack,
    Refusal,
};

inline constexpr std::size_t effectCount = static_cast<std::size_t>(Effect::Refusal) + 1;

} // namespace kickwell::app
