#pragma once

#include "engine/engine_state.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace kickwell {

/// One press. A DAS key is held until the piece stops.
enum class FinesseKey : std::uint8_t {
    TurnClockwise,
    TurnAnticlockwise,
    TurnHalf,
    DasLeft,
    DasRight,
    TapLeft,
    TapRight,
};

using FinesseKeys = std::vector<FinesseKey>;

[[nodiscard]] Action actionOf(FinesseKey key);

/// For the player: "tap left", "rotate clockwise" and so on.
[[nodiscard]] std::string_view labelOf(FinesseKey key);

/// How long keys take, and what becomes of a piece meanwhile.
struct FinessePace {
    Ticks betweenKeys = 0; ///< Brisk, but within a person's reach.
    Ticks das = 1;
    Ticks arr = 0;
    Speed gravity = 0;
    Ticks lockDelay = 0;
    bool limitsMoves = false; ///< The rules' limits on moves after touching down are in force.
};

[[nodiscard]] FinessePace finessePaceOf(const Ruleset& rules, const EngineState& state);

/// The work that one lock may cost, counted in places tested for the piece. The coach runs between
/// two frames, so it has a limit where other searches have a thread and a way to cancel them.
inline constexpr int finesseTestsPerLock = 200'000;

/// The fewest presses after which a drop leaves the piece on the cells of `target`, in whichever
/// state. They work at that pace under gravity, and never depend on how far the piece has fallen,
/// unless it falls at once. Nothing if there are none, as for a place under an overhang.
///
/// It takes its work from `testsLeft`, and gives up once that is negative.
[[nodiscard]] std::optional<FinesseKeys> fewestKeys(const Ruleset& rules, const Bitboard& stack,
                                                    const Piece& start, const Piece& target,
                                                    const FinessePace& pace, int& testsLeft);

} // namespace kickwell
