#include "engine/cell_times.hpp"

#include <algorithm>
#include <utility>

namespace kickwell {

void CellTimes::fitTo(const Ruleset& rules, Ticks now) {
    const CellTimes old = std::exchange(*this, {});
    if (!rules.fade) return;
    width_ = rules.board.width;
    times_.assign(static_cast<std::size_t>(width_) * rules.board.rows(), now);
    for (int y = 0; y < rules.board.rows(); ++y)
        for (int x = 0; x < std::min(width_, old.width_); ++x)
            if (y * old.width_ + x < std::ssize(old.times_))
                times_[y * width_ + x] = std::min(old.at({x, y}), now);
}

void CellTimes::lock(const Shape& shape, Point at, const RowSet& cleared, Ticks now) {
    if (times_.empty()) return;
    for (const Point cell : shape.cells) times_[(at.y + cell.y) * width_ + at.x + cell.x] = now;
    if (cleared.none()) return;
    auto kept = times_.begin();
    for (int index = 0; index < std::ssize(times_); ++index)
        if (!cleared[index / width_]) *kept++ = times_[index];
}

void CellTimes::raise(Ticks now) {
    if (times_.empty()) return;
    std::shift_right(times_.begin(), times_.end(), width_);
    std::fill_n(times_.begin(), width_, now);
}

void CellTimes::replace(const Board& before, const Board& after, Ticks now) {
    for (int index = 0; index < std::ssize(times_); ++index)
        if (const Point cell{index % width_, index / width_}; before.at(cell) != after.at(cell))
            times_[index] = now;
}

} // namespace kickwell
