#include "engine/random.hpp"
#include "search/stack.hpp"

#include <doctest/doctest.h>

#include <bit>

namespace kickwell {
namespace {

/// A column of this many cells, with a foot to its right.
Shape hookOf(int rows) {
    PieceType type{.states = {Shape{.gridSize = {2, rows}}}};
    for (int y = 0; y < rows; ++y) type.states[0].cells.push_back({0, -y});
    type.states[0].cells.push_back({1, 1 - rows});
    type.kicks[0].fill({Kick{}});
    precompute(type, {});
    return type.states[0];
}

/// Rows that are empty in the well's column, and that a hook often completes.
Bitboard boardWithWell(int width, int well, Random& random) {
    Bitboard board{BoardSize{width, 80, 20}};
    for (int y = random.below(limits::maxRows); y >= 0; --y) {
        const Bitboard::Row cells = random.below(3) == 0 ? random.next() : board.fullRow();
        const Bitboard::Row opening = random.below(2) == 0 ? 1 : 3;
        board.setRow(y, cells & board.fullRow() & ~(opening << well));
    }
    if (random.below(5) == 0) board.setRow(random.below(limits::maxRows), board.fullRow());
    return board;
}

void requireSame(const Stack& stack, const Bitboard& board, Stack::Row columns) {
    REQUIRE(stack.height() == board.stackHeight());
    REQUIRE(stack.toBitboard() == board);
    REQUIRE(stack == Stack{board});
    REQUIRE(stack.hash() == Stack{board}.hash());

    std::array<Stack::Row, limits::maxRows> rows{};
    stack.copyRows(rows);
    int filled = 0;
    int overhangs = 0;
    for (int y = 0; y < limits::maxRows; ++y) {
        REQUIRE(rows[y] == board.row(y));
        filled += std::popcount(rows[y] & columns);
        if (y > 0) overhangs += std::popcount(rows[y] & ~rows[y - 1]);
    }
    REQUIRE(stack.countFilled(columns) == filled);
    REQUIRE(stack.countOverhangs() == overhangs);
}

} // namespace

TEST_CASE("a stack places, clears and counts as the engine's board does, at every width") {
    Random random{1};
    int cleared = 0;
    for (int width = limits::minWidth; width <= limits::maxWidth; ++width) {
        CAPTURE(width);
        const int well = random.below(width - 1);
        Bitboard board = boardWithWell(width, well, random);
        Stack stack{board};
        for (int piece = 0; piece < 60; ++piece) {
            const Shape shape = hookOf(1 + random.below(limits::maxGridSize));
            const Point at{well, random.below(board.stackHeight() + limits::maxGridSize)};
            if (!board.fits(shape, at)) continue;
            board.stamp(shape, at);
            const auto rows = static_cast<int>(board.clearFullRows().count());
            REQUIRE(stack.place(shape, at) == rows);
            requireSame(stack, board, random.next() & board.fullRow());
            cleared += rows;
        }
    }
    CHECK(cleared > 200);
}

} // namespace kickwell
