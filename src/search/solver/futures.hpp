#pragma once

#include "engine/randomizer.hpp"
#include "search/solver/queue_list.hpp"

namespace kickwell {

/// The ways in which a queue may go on, and how likely each is.
struct Futures {
    static constexpr std::size_t mostListed = 5040;
    static constexpr std::size_t samples = 1000;

    QueueList queues;
    std::vector<std::uint64_t> weights; ///< By queue.
    bool isSample = false;              ///< Otherwise every way is there, with its exact weight.

    [[nodiscard]] std::uint64_t totalWeight() const;
    [[nodiscard]] std::uint64_t weightOf(const QueueNumbers& numbers) const;
};

/// The `known` pieces, followed by the randomizer's up to a length of at most 13. It goes by what a
/// player could know, such as what is left in the bag, and never by the seed.
[[nodiscard]] Futures futuresOf(const Ruleset& rules, const Randomizer& randomizer,
                                std::vector<PieceId> known, std::size_t length);

} // namespace kickwell
