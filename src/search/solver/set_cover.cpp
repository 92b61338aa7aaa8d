#include "search/solver/set_cover.hpp"

#include "search/solver/cover_swaps.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace kickwell {
namespace {

/// Takes the picture that serves most of the queues left, again and again.
Members greedyCover(std::span<const CoveredPicture> pictures, std::size_t queueCount) {
    std::priority_queue<std::pair<std::ptrdiff_t, std::ptrdiff_t>> gains;
    for (std::ptrdiff_t index = 0; index < std::ssize(pictures); ++index)
        gains.emplace(std::ssize(pictures[index].queues), -index);
    std::vector<bool> isServed(queueCount);
    Members chosen;
    while (!gains.empty()) {
        const auto [expected, rank] = gains.top();
        gains.pop();
        const QueueNumbers& queues = pictures[-rank].queues;
        const auto gain =
            std::ranges::count_if(queues, [&](auto queue) { return !isServed[queue]; });
        if (gain == 0) continue;
        if (gain < expected) {
            gains.emplace(gain, rank);
            continue;
        }
        chosen.push_back(static_cast<std::uint32_t>(-rank));
        for (const std::uint32_t queue : queues) isServed[queue] = true;
    }
    return chosen;
}

class CoverSearch {
public:
    CoverSearch(CancelToken cancel, const std::function<void(double)>& onProgress,
                std::uint64_t work)
        : cancel_(cancel), onProgress_(&onProgress), total_(work), allowed_(work) {}

    FewestPictures run(std::span<const CoveredPicture> pictures) {
        std::vector<Members> byPicture;
        for (const CoveredPicture& each : pictures) byPicture.push_back(each.queues);
        std::vector<Members> byQueue = transposed(byPicture);
        best_ = greedyCover(pictures, byQueue.size());
        costs_.resize(pictures.size());

        byQueue = simplified(std::move(byQueue));
        Needs needs;
        for (const Members& choices : byQueue) needs.push_back({choices});
        lowerBound_ = std::min<std::size_t>(1, needs.size());

        // Most problems take little work. For the others, a better set is worth finding first.
        allowed_ = std::min(total_, spent_ + total_ / firstTryShare);
        search(needs, true);
        if (hasSettled_) {
            allowed_ = total_;
            Members swapped = coverBySwaps(byQueue, lowerBound_, total_ / swapsShare, cancel_);
            if (!swapped.empty() && swapped.size() < best_.size()) best_ = std::move(swapped);
            spent_ += total_ / swapsShare;
            hasSettled_ = false;
            search(std::move(needs), true);
        }
        std::ranges::sort(best_);
        return {{best_.begin(), best_.end()}, hasSettled_ ? lowerBound_ : best_.size()};
    }

private:
    static constexpr int firstTryShare = 50;
    static constexpr int swapsShare = 10;
    static constexpr int firstRounds = 1000;
    static constexpr int laterRounds = 40;
    /// Each picture that is tried keeps a copy of the needs.
    static constexpr std::size_t mostPairsHeld = 50'000'000;
    static constexpr double tolerance = 1e-6;

    /// A queue that is not served yet.
    struct Need {
        Members choices;
        double price = 0; ///< Its Lagrange multiplier.
    };
    using Needs = std::vector<Need>;

    /// False once the work is used up.
    bool spend(std::size_t work) {
        cancel_.throwIfCancelled();
        spent_ += work;
        return spent_ < allowed_;
    }

    /// For each set, whether another one includes it, or is the same and comes first.
    std::vector<bool> findIncluded(const std::vector<Members>& sets) {
        std::vector<bool> isIncluded(sets.size());
        forEachInclusion(
            sets,
            [&](std::uint32_t inner, std::uint32_t outer) {
                if (sets[inner].size() < sets[outer].size() || outer < inner)
                    isIncluded[inner] = true;
                return !isIncluded[inner];
            },
            isIncluded);
        return isIncluded;
    }

    /// Shows `visit` the sets that include each set, until it returns false. Those that are
    /// `dropped` take no part.
    template <typename Visit>
    void forEachInclusion(const std::vector<Members>& sets, Visit visit,
                          const std::vector<bool>& dropped) {
        const std::vector<Members> holders = transposed(sets);
        for (std::uint32_t inner = 0; inner < sets.size(); ++inner) {
            if (sets[inner].empty() || dropped[inner]) continue;
            const std::uint32_t rarest =
                std::ranges::min(sets[inner], {}, [&](auto each) { return holders[each].size(); });
            for (const std::uint32_t outer : holders[rarest]) {
                if (outer == inner || dropped[outer]) continue;
                // Most of the work is kept for the search.
                if (!spend(sets[inner].size()) || spent_ > allowed_ / 2) return;
                if (std::ranges::includes(sets[outer], sets[inner]) && !visit(inner, outer)) break;
            }
        }
    }

    /// Drops each queue that is served whenever another is, and each picture that another outdoes.
    std::vector<Members> simplified(std::vector<Members> byQueue) {
        for (bool hasChanged = true; hasChanged;) {
            std::erase(byQueue, Members{});
            std::ranges::sort(byQueue, [](const Members& a, const Members& b) {
                return a.size() != b.size() ? a.size() < b.size() : a < b;
            });
            byQueue.erase(std::ranges::unique(byQueue).begin(), byQueue.end());
            std::vector<bool> isImplied(byQueue.size());
            forEachInclusion(
                byQueue,
                [&](std::uint32_t, std::uint32_t outer) {
                    isImplied[outer] = true;
                    return true;
                },
                isImplied);
            for (std::size_t queue = 0; queue < byQueue.size(); ++queue)
                if (isImplied[queue]) byQueue[queue].clear();

            const std::vector<bool> isOutdone = findIncluded(transposed(byQueue));
            hasChanged = std::ranges::count(isOutdone, true) > 0;
            for (Members& choices : byQueue)
                std::erase_if(choices, [&](std::uint32_t picture) { return isOutdone[picture]; });
        }
        std::erase(byQueue, Members{});
        return byQueue;
    }

    /// A number of pictures that these needs take at least, by their present prices. It leaves in
    /// `costs_` what taking each picture would add to that.
    double boundOf(const Needs& needs, const Members& pictures) {
        for (const std::uint32_t picture : pictures) costs_[picture] = 1;
        double bound = 0;
        for (const Need& need : needs) {
            bound += need.price;
            if (need.price > 0)
                for (const std::uint32_t picture : need.choices) costs_[picture] -= need.price;
        }
        for (const std::uint32_t picture : pictures) bound += std::min(0.0, costs_[picture]);
        return bound;
    }

    /// Raises the prices of needs that the cheap pictures leave unserved, and lowers the others.
    void adjustPrices(Needs& needs, double stride) {
        slopes_.clear();
        double norm = tolerance;
        for (const Need& need : needs) {
            int slope = 1;
            for (const std::uint32_t picture : need.choices) slope -= costs_[picture] < 0 ? 1 : 0;
            slopes_.push_back(need.price > 0 ? slope : std::max(slope, 0));
            norm += slopes_.back() * slopes_.back();
        }
        for (std::size_t index = 0; index < needs.size(); ++index)
            needs[index].price = std::max(0.0, needs[index].price + stride * slopes_[index] / norm);
    }

    /// The best bound that some rounds of the subgradient method find. It leaves that bound's
    /// prices.
    double tightBoundOf(Needs& needs, int rounds) {
        std::vector<bool> isListed(costs_.size());
        Members pictures;
        std::size_t pairs = 0;
        for (const Need& need : needs) {
            pairs += need.choices.size();
            for (const std::uint32_t picture : need.choices) {
                if (!isListed[picture]) pictures.push_back(picture);
                isListed[picture] = true;
            }
        }
        pairs_ = pairs;
        spend(costs_.size() / 8 + 8 * pairs + 64 * needs.size());

        std::vector<double> prices(needs.size());
        double best = 0;
        double boldness = 2;
        for (int round = 0; round < rounds && !isHopeless(best) && spend(2 * pairs); ++round) {
            const double bound = boundOf(needs, pictures);
            if (bound > best) {
                best = bound;
                std::ranges::transform(needs, prices.begin(), &Need::price);
            } else {
                boldness *= 1 - 5.0 / rounds;
            }
            adjustPrices(needs,
                         boldness * (static_cast<double>(best_.size() - chosen_.size()) - bound));
        }
        for (std::size_t index = 0; index < needs.size(); ++index)
            needs[index].price = prices[index];
        return boundOf(needs, pictures);
    }

    [[nodiscard]] std::size_t totalWith(double bound) const {
        return chosen_.size() +
               static_cast<std::size_t>(std::max(0.0, std::ceil(bound - tolerance)));
    }
    [[nodiscard]] bool isHopeless(double bound) const { return totalWith(bound) >= best_.size(); }

    [[nodiscard]] static const Need& hardestOf(const Needs& needs) {
        return *std::ranges::min_element(needs, {}, [](const Need& need) {
            return std::pair{need.choices.size(), -need.price};
        });
    }

    void choose(std::uint32_t picture, Needs& needs) {
        chosen_.push_back(picture);
        std::erase_if(needs, [&](const Need& need) {
            return std::ranges::binary_search(need.choices, picture);
        });
    }

    /// Tries a picture of the hardest need, and then goes on without it.
    void search(Needs needs, bool isFirst) {
        const std::size_t chosenBefore = chosen_.size();
        for (; takeForced(needs); isFirst = false) {
            if (needs.empty()) {
                best_ = chosen_;
                break;
            }
            const double bound = tightBoundOf(needs, isFirst ? firstRounds : laterRounds);
            if (isFirst) lowerBound_ = std::clamp(totalWith(bound), lowerBound_, best_.size());
            if (isHopeless(bound) || best_.size() <= lowerBound_ || !mayGoOn()) break;
            for (Need& need : needs)
                std::erase_if(need.choices,
                              [&](std::uint32_t each) { return isHopeless(bound + costs_[each]); });
            const Members& choices = hardestOf(needs).choices;
            if (choices.size() < 2) continue;

            const std::uint32_t picture =
                std::ranges::min(choices, {}, [&](std::uint32_t each) { return costs_[each]; });
            Needs rest = needs;
            choose(picture, rest);
            search(std::move(rest), false);
            chosen_.pop_back();
            for (Need& need : needs) std::erase(need.choices, picture);
        }
        chosen_.resize(chosenBefore);
    }

    /// Takes each picture that is a need's only choice. False if no better cover lies this way.
    bool takeForced(Needs& needs) {
        while (!needs.empty() && chosen_.size() < best_.size()) {
            const Members& choices = hardestOf(needs).choices;
            if (choices.size() != 1) return !choices.empty();
            spent_ += needs.size();
            choose(choices.front(), needs);
        }
        return chosen_.size() < best_.size();
    }

    bool mayGoOn() {
        hasSettled_ |= spent_ >= allowed_ || pairs_ * chosen_.size() > mostPairsHeld;
        if (*onProgress_ && !hasSettled_)
            (*onProgress_)(static_cast<double>(spent_) / static_cast<double>(total_));
        return !hasSettled_;
    }

    CancelToken cancel_;
    const std::function<void(double)>* onProgress_;
    std::uint64_t total_;
    std::uint64_t allowed_; ///< So far.
    std::uint64_t spent_ = 0;
    std::size_t pairs_ = 0; ///< Of a need and a choice, at the latest bound.
    bool hasSettled_ = false;
    std::size_t lowerBound_ = 0;
    Members chosen_;
    Members best_;
    std::vector<double> costs_; ///< By picture.
    std::vector<double> slopes_;
};

} // namespace

FewestPictures fewestPictures(std::span<const CoveredPicture> pictures, CancelToken cancel,
                              const std::function<void(double)>& onProgress, std::uint64_t work) {
    return CoverSearch{cancel, onProgress, work}.run(pictures);
}

} // namespace kickwell
