#pragma once

#include "engine/board.hpp"
#include "engine/ruleset.hpp"

#include <vector>

namespace kickwell {

/// When each cell of the stack was filled, which only the drawing of a fading stack needs. Under
/// other rules it is empty, and costs nothing to keep or to copy.
class CellTimes {
public:
    /// Starts or stops keeping times, as the rules ask. Cells that had no time get `now`.
    void fitTo(const Ruleset& rules, Ticks now);

    /// Times must be kept, and `cell` must be inside the board.
    [[nodiscard]] Ticks at(Point cell) const { return times_[cell.y * width_ + cell.x]; }

    /// Follows a lock: the piece's cells are new, and the rows above the cleared ones fall.
    void lock(const Shape& shape, Point at, const RowSet& cleared, Ticks now);

    /// Follows a new row at the bottom.
    void raise(Ticks now);

    /// Follows an edit: cells that differ are new.
    void replace(const Board& before, const Board& after, Ticks now);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("width", width_, stored::Range{0, limits::maxWidth});
        store("times", times_, stored::Time{});
    }

    friend bool operator==(const CellTimes&, const CellTimes&) = default;

private:
    int width_ = 0;
    std::vector<Ticks> times_; ///< Row by row, from the bottom.
};

} // namespace kickwell
