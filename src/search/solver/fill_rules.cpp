#include "search/solver/fill_rules.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kickwell {
namespace {

/// Whether each column of a shape is joined to the next by two cells side by side.
bool isJoinedAcross(const Shape& shape) {
    unsigned joins = 0;
    for (const unsigned row : shape.rows) joins |= row & (row >> 1U);
    return std::popcount(joins) == shape.size.x - 1;
}

} // namespace

FillRules::FillRules(const Ruleset& rules, std::span<const PieceId> pieces) {
    for (const PieceId id : pieces) {
        int largest = 0;
        for (const Shape& shape : rules.pieces[id].states) {
            const auto size = static_cast<int>(shape.cells.size());
            largest = std::max(largest, size);
            commonSize_ = std::gcd(commonSize_, size);
            wallsHold_ &= isJoinedAcross(shape);
        }
        supply_ += largest;
    }
}

int FillRules::emptyCells(const Stack& stack, int rows) {
    int empty = rows * stack.width();
    for (int y = 0; y < stack.height(); ++y) empty -= std::popcount(stack.row(y));
    return empty;
}

bool FillRules::isSplitBadly(const Stack& stack, int rows) const {
    if (!wallsHold_ || stack.height() < rows) return false;

    // Bit x is a wall right of column x: no row is open on both sides, and clears keep it so.
    std::array<Stack::Row, limits::maxRows> filled;
    stack.copyRows(filled);
    Stack::Row walls = stack.fullRow() >> 1U;
    Stack::Row solid = stack.fullRow();
    for (int y = 0; y < rows; ++y) {
        walls &= filled[y] | (filled[y] >> 1U);
        solid &= filled[y];
    }
    for (walls &= ~solid; walls != 0; walls &= walls - 1) {
        const Stack::Row leftOfWall = walls ^ (walls - 1);
        int empty = 0;
        for (int y = 0; y < rows; ++y) empty += std::popcount(leftOfWall & ~filled[y]);
        if (!mightCover(empty)) return true;
    }
    return false;
}

} // namespace kickwell
