#include "search/bot/surface.hpp"

#include <algorithm>
#include <bit>

namespace kickwell::bot {
namespace {

constexpr int deepestCover = 5;

// Holes are few, and the portable build has no instruction for counting bits.
int countFew(Surface::Row cells) {
    int count = 0;
    for (; cells != 0; cells &= cells - 1) ++count;
    return count;
}

} // namespace

void Surface::measure(const Stack& stack) {
    width = stack.width();
    height = stack.height();
    stack.copyRows(rows);
    std::fill_n(rows.begin() + height, limits::maxShapeSize + 1, 0);
    std::fill_n(heights.begin(), width, 0);
    cavities = overhangs = holedRows = cover = roofs = lowestOverhang = 0;
    highestHole = highestOverhang = -1;

    const Row full = stack.fullRow();
    Row covered = 0;
    Row holedColumns = 0;
    for (int y = height - 1; y >= 0; --y) {
        const Row holes = covered & ~rows[y];
        for (Row tops = rows[y] & ~covered; tops != 0; tops &= tops - 1)
            heights[std::countr_zero(tops)] = y + 1;
        covered |= rows[y];
        if (holes == 0) continue;

        const Row open = full & ~covered;
        const Row slidable =
            holes & (((open << 1U) & (open << 2U)) | ((open >> 1U) & (open >> 2U)));
        overhangs += countFew(slidable);
        cavities += countFew(holes & ~slidable);
        roofs += countFew(holes & rows[y + 1]);
        highestHole = std::max(highestHole, y);
        ++holedRows;
        if ((holes & ((open << 1U) | (open >> 1U))) != 0) {
            lowestOverhang = y;
            highestOverhang = std::max(highestOverhang, y);
        }
        for (Row first = holes & ~holedColumns; first != 0; first &= first - 1)
            cover += std::min(deepestCover, heights[std::countr_zero(first)] - y - 1);
        holedColumns |= holes;
    }
}

bool Surface::isRuinedBy(const Shape& shape, Point at) const {
    const Point low = at + shape.low;
    if (low.y > height) return false;
    const Row full = (Row{1} << width) - 1;
    Row below = low.y > 0 ? rows[low.y - 1] : full;
    Row hung = 0;
    Row shut = 0;
    for (int y = 0; y < shape.size.y; ++y) {
        const Row cells = Row{shape.rows[y]} << low.x;
        const Row gaps = full & ~below;
        hung |= cells & gaps;
        shut |= cells & gaps & ~(gaps << 1U) & ~(gaps >> 1U);
        below = rows[low.y + y] | cells;
        if (below == full) return false;
    }
    if (countFew(hung) > shape.scale) return true;
    return shut != 0 && heights[std::countr_zero(shut)] >
                            *std::min_element(heights.begin(), heights.begin() + width);
}

} // namespace kickwell::bot
