#include "search/solver/cover_swaps.hpp"

#include "engine/random.hpp"

#include <algorithm>
#include <tuple>

namespace kickwell {
namespace {

class SwapSearch {
public:
    explicit SwapSearch(const std::vector<Members>& choicesByQueue)
        : choices_(&choicesByQueue), served_(transposed(choicesByQueue)),
          queues_(choicesByQueue.size()), pictures_(served_.size()) {
        for (std::uint32_t queue = 0; queue < queues_.size(); ++queue) {
            unserved_.push_back(queue);
            credit(queue, 1);
        }
    }

    Members run(std::size_t enough, std::uint64_t work, CancelToken cancel) {
        Members best;
        while (spent_ < work) {
            cancel.throwIfCancelled();
            ++step_;
            if (unserved_.empty()) {
                best = chosen_;
                if (best.size() <= std::max<std::size_t>(enough, 1)) break;
            }
            while (!best.empty() && chosen_.size() + 1 >= best.size()) drop(bestOf(chosen_));
            if (unserved_.empty()) continue;
            const int place = random_.below(static_cast<int>(unserved_.size()));
            take(bestOf((*choices_)[unserved_[place]]));
            for (const std::uint32_t queue : unserved_) {
                ++queues_[queue].weight;
                credit(queue, 1);
            }
        }
        return best;
    }

private:
    struct QueueState {
        std::int64_t weight = 1;
        int servers = 0;
        std::uint32_t serverBits = 0; ///< Their numbers, xored: that of the last one left.
    };

    struct PictureState {
        std::int64_t gain = 0; ///< In weight served, if it were taken or dropped.
        std::int64_t changedAt = -2;
    };

    /// The change that gains most, of those that do not undo the latest ones; of equals, the
    /// oldest.
    [[nodiscard]] std::uint32_t bestOf(const Members& pictures) {
        spent_ += pictures.size();
        return std::ranges::max(pictures, {}, [this](std::uint32_t picture) {
            const auto [gain, changedAt] = pictures_[picture];
            return std::tuple{changedAt + 1 < step_, gain, -changedAt};
        });
    }

    void credit(std::uint32_t queue, std::int64_t weight) {
        spent_ += (*choices_)[queue].size();
        for (const std::uint32_t picture : (*choices_)[queue]) pictures_[picture].gain += weight;
    }

    void take(std::uint32_t picture) {
        const std::int64_t gain = pictures_[picture].gain;
        for (const std::uint32_t queue : served_[picture]) {
            QueueState& state = queues_[queue];
            if (state.servers == 0) credit(queue, -state.weight);
            if (state.servers == 1) pictures_[state.serverBits].gain += state.weight;
            ++state.servers;
            state.serverBits ^= picture;
        }
        std::erase_if(unserved_,
                      [this](std::uint32_t queue) { return queues_[queue].servers > 0; });
        chosen_.push_back(picture);
        noteChange(picture, -gain);
    }

    void drop(std::uint32_t picture) {
        const std::int64_t gain = pictures_[picture].gain;
        for (const std::uint32_t queue : served_[picture]) {
            QueueState& state = queues_[queue];
            --state.servers;
            state.serverBits ^= picture;
            if (state.servers == 1) pictures_[state.serverBits].gain -= state.weight;
            if (state.servers > 0) continue;
            credit(queue, state.weight);
            unserved_.push_back(queue);
        }
        std::erase(chosen_, picture);
        noteChange(picture, -gain);
    }

    void noteChange(std::uint32_t picture, std::int64_t gain) {
        pictures_[picture] = {gain, step_};
        spent_ += 4 * served_[picture].size();
    }

    const std::vector<Members>* choices_;
    std::vector<Members> served_; ///< By picture.
    std::vector<QueueState> queues_;
    std::vector<PictureState> pictures_;
    Members chosen_;
    Members unserved_;
    Random random_;
    std::int64_t step_ = 0;
    std::uint64_t spent_ = 0;
};

} // namespace

std::vector<Members> transposed(const std::vector<Members>& sets) {
    std::vector<Members> holders;
    for (std::uint32_t set = 0; set < sets.size(); ++set) {
        if (!sets[set].empty() && sets[set].back() >= holders.size())
            holders.resize(sets[set].back() + 1);
        for (const std::uint32_t member : sets[set]) holders[member].push_back(set);
    }
    return holders;
}

Members coverBySwaps(const std::vector<Members>& choicesByQueue, std::size_t enough,
                     std::uint64_t work, CancelToken cancel) {
    return SwapSearch{choicesByQueue}.run(enough, work, cancel);
}

} // namespace kickwell
