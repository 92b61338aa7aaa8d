#include "search/perft.hpp"

namespace kickwell {
namespace {

constexpr SearchOptions cellsOnly{.spins = false};

/// With no more pieces left than this, a count is too short to be worth interrupting.
constexpr std::size_t shortCount = 2;

class PlacementCounter {
public:
    PlacementCounter(const MoveGenerator& generator, std::size_t depth, const KeepGoing& keepGoing)
        : generator_(&generator), keepGoing_(&keepGoing),
          lists_(depth, PlacementList{generator.rules()}) {}

    /// This count is `share` of the whole work, and `done` comes before it.
    std::uint64_t count(const Stack& stack, std::span<const PieceId> queue, double done,
                        double share) {
        if (queue.size() > shortCount && *keepGoing_ && !(*keepGoing_)(done)) stopped_ = true;
        PlacementList& placements = lists_[queue.size() - 1];
        generator_->generate(stack, queue.front(), placements, cellsOnly);
        if (queue.size() == 1 || placements.empty()) return placements.size();

        const std::vector<Shape>& shapes = generator_->rules().pieces[queue.front()].states;
        share /= static_cast<double>(placements.size());
        std::uint64_t total = 0;
        for (const Placement& placement : placements) {
            if (stopped_) break;
            Stack next = stack;
            next.place(shapes[placement.piece.state], placement.piece.at);
            total += queue.size() == 2 ? generator_->count(next, queue[1], cellsOnly)
                                       : count(next, queue.subspan(1), done, share);
            done += share;
        }
        return total;
    }

    [[nodiscard]] bool wasStopped() const { return stopped_; }

private:
    const MoveGenerator* generator_;
    const KeepGoing* keepGoing_;
    std::vector<PlacementList> lists_;
    bool stopped_ = false;
};

} // namespace

std::optional<std::uint64_t> perft(const MoveGenerator& generator, std::span<const PieceId> queue,
                                   const KeepGoing& keepGoing) {
    if (queue.empty()) return 1;
    PlacementCounter counter{generator, queue.size(), keepGoing};
    const std::uint64_t total = counter.count(Stack{generator.rules().board}, queue, 0, 1);
    if (counter.wasStopped()) return std::nullopt;
    return total;
}

} // namespace kickwell
