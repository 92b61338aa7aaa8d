#pragma once

#include "engine/engine_state.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kickwell {

/// A game's whole state, with what its numbers stood for under the rules that it was played by.
struct SavedState {
    std::vector<std::string> pieces; ///< Their names, by `PieceId`.
    std::vector<std::string> grades;
    Ratio ticksPerSecond;
    EngineState state; ///< Its stack, score and lines are taken from the `Position`.
};

/// A moment of a game from which another can start.
struct Position {
    // These must belong to the ruleset.
    std::optional<Board> board;
    std::vector<PieceId> queue; ///< Dealt before the randomizer's pieces.
    std::optional<PieceId> hold;
    std::optional<Piece> piece; ///< Put exactly here, inside the board, instead of being dealt.
    std::int64_t score = 0;
    int lines = 0;

    /// With this, the game goes on exactly as it would have, and `queue`, `hold` and `piece` are
    /// only there to be shown. It may come from other rules, or from a file that lies.
    std::shared_ptr<const SavedState> exact;
};

/// An exact position brings its own seed, level and clock. It takes the handling from `options`,
/// and stands still for their countdown, during which `now()` is negative as in a new game.
[[nodiscard]] Engine startFrom(std::shared_ptr<const Ruleset> rules, const Position& position,
                               const EngineOptions& options = {}, const Overrides& overrides = {});

/// What the player can see of a game, with the piece in play back at the head of the queue.
[[nodiscard]] Position positionOf(const Engine& engine);

/// A player who comes back to a game no longer holds the keys that were down.
enum class HeldKeys : std::uint8_t { Release, Keep };

/// The same, and everything else that the game's future depends on.
[[nodiscard]] Position exactPositionOf(const Engine& engine, HeldKeys keys = HeldKeys::Release);

} // namespace kickwell
