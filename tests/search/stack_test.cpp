#include "engine/random.hpp"
#include "search/stack.hpp"

#include <doctest/doctest.h>

namespace kickwell {

TEST_CASE("a stack places and clears as the engine's board does, at every width") {
    Random random{1};
    PieceType upright{.states = {Shape{.gridSize = {1, 3}, .cells = {{0, 0}, {0, -1}, {0, -2}}}}};
    upright.kicks[0].fill({Kick{}});
    precompute(upright, {});
    const Shape& shape = upright.states[0];

    for (int width = limits::minWidth; width <= limits::maxWidth; ++width) {
        Bitboard board{BoardSize{width, 80, 20}};
        const int well = random.below(width);
        const int height = random.below(limits::maxRows);
        for (int y = 0; y < height; ++y) {
            const Bitboard::Row cells = random.below(2) == 0 ? board.fullRow() : random.next();
            board.setRow(y, cells & board.fullRow() & ~(Bitboard::Row{1} << well));
        }
        if (width % 5 == 0) board.setRow(limits::maxRows - 1, board.fullRow());

        Stack stack{board};
        for (int piece = 0; piece < 20; ++piece) {
            const Point at{well, random.below(limits::maxRows)};
            if (!board.fits(shape, at)) continue;
            board.stamp(shape, at);
            REQUIRE(stack.place(shape, at) == static_cast<int>(board.clearFullRows().count()));
            REQUIRE(stack.height() == board.stackHeight());
            REQUIRE(stack.toBitboard() == board);
            REQUIRE(stack == Stack{board});
            REQUIRE(stack.hash() == Stack{board}.hash());
        }
        std::array<Stack::Row, limits::maxRows> rows{};
        stack.copyRows(rows);
        for (int y = 0; y < limits::maxRows; ++y) REQUIRE(rows[y] == board.row(y));
    }
}

} // namespace kickwell
