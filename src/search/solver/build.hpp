#pragma once

#include "search/solver/pattern_search.hpp"

namespace kickwell {

/// Pieces to put in set places, such as an opener. It need not clear anything.
struct Build {
    Bitboard field;
    /// Any one will do. There are several where like pieces that touch can be read in several ways.
    std::vector<Picture> pictures;

    /// Each piece is given on the stack that those before it leave.
    [[nodiscard]] static Build ofMoves(const Ruleset& rules, const Bitboard& field,
                                       std::span<const Piece> pieces);

    /// Grey blocks are the field, and the others make up the pieces. A full row may split a piece.
    /// Throws `Unanswerable` if they do not.
    [[nodiscard]] static Build drawnOn(const Ruleset& rules, const Board& board);
};

/// The queues that can put all of a build's pieces in their places, in any order. Throws
/// `Unanswerable` or `Cancelled`.
[[nodiscard]] QueueNumbers queuesThatBuild(const Reach& reach, const Build& build,
                                           const QueueList& queues, const Effort& effort = {});

} // namespace kickwell
