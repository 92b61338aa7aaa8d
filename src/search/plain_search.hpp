#pragma once

#include "base/cancel.hpp"
#include "search/placement.hpp"

#include <optional>
#include <vector>

// A breadth-first search over single inputs that asks the engine's own movement about each. It is
// the reference for the move generator, and finds the inputs for a placement once it is chosen.
namespace kickwell {

/// One input. `Down` is one row and `Drop` is all the way; neither locks the piece.
enum class Move : std::uint8_t {
    TurnClockwise,
    TurnAnticlockwise,
    TurnHalf,
    Left,
    Right,
    Drop,
    Down,
};

/// The action that makes a turn or a shift, and nothing for `Drop` and `Down`.
[[nodiscard]] std::optional<Action> actionOf(Move move);

using Path = std::vector<Move>;

/// Replaces `found` with every placement that the piece can reach.
void plainSearch(const Ruleset& rules, const Bitboard& stack, const Origin& origin,
                 PlacementList& found, SearchOptions options = {});

/// The fewest moves that leave the piece resting on the target's cells with the target's spin. A
/// `Drop` at the end is free, since a hard drop makes it anyway. Of equally short paths it prefers
/// turns first and falls last. Under `Fall::Instant` the falls are left to gravity, and are not in
/// the path. Throws `Cancelled`.
[[nodiscard]] std::optional<Path> findPath(const Ruleset& rules, const Bitboard& stack,
                                           const Origin& origin, const Placement& target,
                                           Fall fall = Fall::Free, CancelToken cancel = {});

} // namespace kickwell
