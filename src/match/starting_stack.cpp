#include "match/starting_stack.hpp"

#include <algorithm>

namespace kickwell {

int stackRowsKept(const Mode& mode, const BoardSize& size) {
    // Some visible rows stay free, so that a tall stack on a short board can still be played.
    return std::min(static_cast<int>(mode.board.size()), size.height - size.height / 5);
}

int garbageRowsKept(const ModeGarbage& garbage, const BoardSize& size) {
    return std::min(garbage.rows, std::max(1, size.height / 2));
}

Board startingStack(const Mode& mode, const BoardSize& size) {
    Board board{size};
    const int rows = stackRowsKept(mode, size);
    for (int y = 0; y < rows && mode.boardWidth > 0; ++y) {
        for (int x = 0; x < size.width; ++x)
            if (((mode.board[y] >> (x % mode.boardWidth)) & 1U) != 0) board.set({x, y}, Block{});
        // Cutting a row to a narrow board may have removed its only hole.
        if (board.bits().row(y) == board.bits().fullRow())
            board.set({size.width - 1, y}, std::nullopt);
    }
    return board;
}

} // namespace kickwell
