#include "app/screens/practice/painting.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {

void paintLine(Board& board, Point from, Point to, std::optional<Block> block) {
    const Point way = to - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto part = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length * step) / steps));
        };
        const Point cell = from + Point{part(way.x), part(way.y)};
        if (!board.bits().contains(cell) || (block == Block{} && board.at(cell))) continue;
        board.set(cell, block);
    }
}

void paintRowRound(Board& board, Point hole) {
    paintLine(board, {0, hole.y}, {board.bits().width() - 1, hole.y}, Block{});
    board.set(hole, std::nullopt);
}

} // namespace kickwell::app
