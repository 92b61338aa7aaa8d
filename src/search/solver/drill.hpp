#pragma once

#include "engine/editor.hpp"
#include "engine/random.hpp"
#include "search/solver/solver.hpp"

namespace kickwell {

/// An opening, and a perfect clear that shows it to be solvable.
struct Drill {
    Position position; ///< Its queue holds only pieces that the player can see from the start.
    Solution solution;
};

/// Takes the cells of one piece off the top of the stack, from a random place in its lowest `rows`.
[[nodiscard]] std::optional<Piece> liftPiece(const Ruleset& rules, Board& board, PieceId id,
                                             int rows, Random& random);

/// Deals a drill for `startFrom(rules, drill.position, options, overrides)`; the seed in `options`
/// decides which. It may take a second. Nothing, if the rules seem to allow none. Throws
/// `Cancelled`.
[[nodiscard]] std::optional<Drill> dealDrill(const std::shared_ptr<const Ruleset>& rules,
                                             const EngineOptions& options,
                                             const Overrides& overrides = {},
                                             CancelToken cancel = {});

/// Whether it is certain that no `pieces` pieces clear the board: never, while some of them are
/// out of sight. Throws `Cancelled`.
[[nodiscard]] bool isHopeless(const Engine& game, std::size_t pieces, CancelToken cancel = {});

} // namespace kickwell
