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
    cavities = overhangs = holedRows = cover = lowestOverhang = 0;
    highestOverhang = -1;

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

} // namespace kickwell::bot
