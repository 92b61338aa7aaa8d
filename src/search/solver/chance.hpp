#pragma once

#include "kickwell/engine.hpp"
#include "search/solver/pattern_search.hpp"

namespace kickwell {

/// How likely a perfect clear is, for a player who will know each piece in time.
struct ClearChance {
    static constexpr std::size_t mostPieces = 12; ///< That the clear may take.

    struct Way {
        Picture picture;
        std::uint64_t weight = 0; ///< Of the queues that can build it.
    };

    std::uint64_t weight = 0; ///< Of the queues that clear.
    std::uint64_t totalWeight = 1;
    std::size_t unseenPieces = 0; ///< That might take part.
    bool isEstimate = false;
    std::vector<Way> ways; ///< The likeliest first. They serve every queue that clears.
};

/// The piece in play, any in hold, and those that are in view or were set by hand.
[[nodiscard]] std::vector<PieceId> piecesInView(const Engine& game);

/// For a game with a piece in play, which is taken to be where it appeared. It counts clears of up
/// to `usualRows`. Throws `Unanswerable` or `Cancelled`.
[[nodiscard]] ClearChance chanceOfClear(const Engine& game, const Effort& effort = {},
                                        CancelToken cancel = {});

} // namespace kickwell
