#include "search/perft.hpp"

#include <algorithm>
#include <stdexcept>

namespace kickwell {
namespace {

/// With no more pieces left than this, a count is too short to report on.
constexpr std::size_t shortCount = 2;

class PlacementCounter {
public:
    PlacementCounter(const MoveGenerator& generator, std::size_t depth, CancelToken cancel,
                     const PerftProgress& onProgress)
        : generator_(&generator), cellsOnly_{.spins = false, .cancel = cancel},
          onProgress_(&onProgress), lists_(depth, PlacementList{generator.rules()}) {}

    /// This count is `share` of the whole work, and `done` comes before it.
    std::uint64_t count(const Stack& stack, std::span<const PieceId> queue, double done,
                        double share) {
        cellsOnly_.cancel.throwIfCancelled();
        if (queue.size() > shortCount && *onProgress_) (*onProgress_)(done);
        PlacementList& placements = lists_[queue.size() - 1];
        generator_->generate(stack, queue.front(), placements, cellsOnly_);
        if (queue.size() == 1 || placements.empty()) return placements.size();

        const std::vector<Shape>& shapes = generator_->rules().pieces[queue.front()].states;
        share /= static_cast<double>(placements.size());
        std::uint64_t total = 0;
        for (const Placement& placement : placements) {
            Stack next = stack;
            next.place(shapes[placement.piece.state], placement.piece.at);
            total += queue.size() == 2 ? generator_->count(next, queue[1], cellsOnly_)
                                       : count(next, queue.subspan(1), done, share);
            done += share;
        }
        return total;
    }

private:
    const MoveGenerator* generator_;
    SearchOptions cellsOnly_;
    const PerftProgress* onProgress_;
    std::vector<PlacementList> lists_;
};

/// The count clears every full row, which is wrong where the rules leave some.
bool mayFillUncheckedRow(const Ruleset& rules, std::span<const PieceId> queue) {
    if (rules.topOut.uncheckedRows == 0) return false;
    int cells = 0;
    int height = 0;
    for (const PieceId id : queue.first(queue.size() - 1)) {
        int mostCells = 0;
        int tallest = 0;
        for (const Shape& shape : rules.pieces[id].states) {
            mostCells = std::max(mostCells, static_cast<int>(shape.cells.size()));
            tallest = std::max(tallest, shape.size.y);
        }
        cells += mostCells;
        height += tallest;
    }
    return cells >= rules.board.width && height > rules.clearLimit();
}

} // namespace

std::uint64_t perft(const MoveGenerator& generator, std::span<const PieceId> queue,
                    CancelToken cancel, const PerftProgress& onProgress) {
    if (queue.empty()) return 1;
    if (mayFillUncheckedRow(generator.rules(), queue))
        throw std::invalid_argument(
            R"(this queue could fill a row that "top_out.unchecked_rows" keeps, which the count cannot follow; use a shorter queue)");
    return PlacementCounter{generator, queue.size(), cancel, onProgress}.count(
        Stack{generator.rules().board}, queue, 0, 1);
}

} // namespace kickwell
