#include "search/solver/futures.hpp"

#include <algorithm>
#include <concepts>
#include <map>
#include <numeric>
#include <optional>

namespace kickwell {
namespace {

/// How many of each piece there are to draw from.
using PieceCounts = std::vector<int>;

bool isUsedUp(const PieceCounts& counts) { return std::ranges::max(counts) == 0; }

/// Nothing for a randomizer that does more than draw from bags, or from all the pieces.
std::optional<PieceCounts> openBagOf(const Ruleset& rules, const Randomizer& randomizer) {
    const RandomizerRules& own = rules.randomizer;
    PieceCounts counts;
    for (int id = 0; id < pieceCount(rules); ++id)
        counts.push_back(randomizer.leftInBag(static_cast<PieceId>(id)));
    const bool isPlain = own.type == RandomizerRules::Type::Uniform ||
                         (own.type == RandomizerRules::Type::Bag && own.extras.steps.empty());
    const bool mayDealFirst = !own.first.empty() && isUsedUp(counts);
    return isPlain && !mayDealFirst ? std::optional{counts} : std::nullopt;
}

/// Returns false once there are too many.
bool listDraws(const RandomizerRules& rules, PieceCounts left, std::uint64_t weight,
               std::vector<PieceId>& queue, Futures& futures) {
    if (queue.size() == futures.queues.length()) {
        futures.queues.add(queue);
        futures.weights.push_back(weight);
        return futures.weights.size() <= Futures::mostListed;
    }
    if (rules.type == RandomizerRules::Type::Uniform)
        std::ranges::fill(left, 1);
    else if (isUsedUp(left))
        std::ranges::fill(left, rules.copies);
    for (std::size_t id = 0; id < left.size(); ++id) {
        if (left[id] == 0) continue;
        PieceCounts after = left;
        --after[id];
        queue.push_back(static_cast<PieceId>(id));
        const bool goesOn = listDraws(rules, after, weight * left[id], queue, futures);
        queue.pop_back();
        if (!goesOn) return false;
    }
    return true;
}

/// Visits a randomizer's state, and changes nothing but its luck.
struct Reseeder {
    std::uint64_t seed;

    template <typename Member, typename... Kind>
    void operator()(std::string_view /*name*/, Member& member, const Kind&... /*kind*/) const {
        if constexpr (std::same_as<Member, Random>) member = Random{seed};
    }
};

Futures sampledFutures(const Ruleset& rules, Randomizer randomizer,
                       const std::vector<PieceId>& known, std::size_t length) {
    randomizer.fitTo(rules, true);
    // With the usual comparison, g++ 12 warns of a length that cannot occur.
    const auto isBefore = [](const std::vector<PieceId>& first,
                             const std::vector<PieceId>& second) {
        return std::ranges::lexicographical_compare(first, second);
    };
    std::map<std::vector<PieceId>, std::uint64_t, decltype(isBefore)> drawn;
    for (std::uint64_t seed = 0; seed < Futures::samples; ++seed) {
        Randomizer sample = randomizer;
        Reseeder reseeder{seed};
        sample.describe(reseeder);
        std::vector<PieceId> queue = known;
        while (queue.size() < length) queue.push_back(sample.next(rules));
        ++drawn[queue];
    }
    Futures futures{QueueList{length}, {}, drawn.size() > 1};
    for (const auto& [queue, count] : drawn) {
        futures.queues.add(queue);
        futures.weights.push_back(count);
    }
    return futures;
}

} // namespace

std::uint64_t Futures::totalWeight() const { return std::reduce(weights.begin(), weights.end()); }

std::uint64_t Futures::weightOf(const QueueNumbers& numbers) const {
    std::uint64_t sum = 0;
    for (const std::uint32_t number : numbers) sum += weights[number];
    return sum;
}

Futures futuresOf(const Ruleset& rules, const Randomizer& randomizer, std::vector<PieceId> known,
                  std::size_t length) {
    known.resize(std::min(known.size(), length));
    Futures futures{QueueList{length}};
    const std::optional<PieceCounts> bag = openBagOf(rules, randomizer);
    if (bag && listDraws(rules.randomizer, *bag, 1, known, futures)) return futures;
    return sampledFutures(rules, randomizer, known, length);
}

} // namespace kickwell
