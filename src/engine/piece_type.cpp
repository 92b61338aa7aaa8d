#include "engine/piece_type.hpp"

#include <algorithm>

namespace kickwell {
namespace {

void measure(Shape& shape) {
    std::ranges::sort(shape.cells,
                      [](Point a, Point b) { return a.y != b.y ? a.y > b.y : a.x < b.x; });
    const auto [left, right] = std::ranges::minmax(shape.cells, {}, &Point::x);
    shape.low = {left.x, shape.cells.back().y};
    shape.size = Point{right.x, shape.cells.front().y} - shape.low + Point{1, 1};
    shape.rows = {};
    for (const Point cell : shape.cells) {
        const Point inBox = cell - shape.low;
        shape.rows[inBox.y] |= static_cast<std::uint8_t>(1U << inBox.x);
    }
}

// A table in offset form starts each turn with a test that only cancels the wobble of turning
// about a cell. Such tests add up to nothing over a full circle; real kicks do not have to. Knowing
// the drift lets both forms agree on what "in place" and "upward" mean.
void findDrift(PieceType& type) {
    Point drift;
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        type.states[state].drift = drift;
        drift = drift + type.kicks[state][indexOf(Turn::Clockwise)].front().offset;
    }
    if (drift == Point{}) return;
    for (Shape& shape : type.states) shape.drift = {};
}

void annotateKicks(PieceType& type, std::uint8_t state) {
    for (const Turn turn : allTurns) {
        const Point inPlace =
            type.states[type.stateAfter(state, turn)].drift - type.states[state].drift;
        int number = 0;
        for (Kick& kick : type.kicks[state][indexOf(turn)]) {
            kick.number = ++number;
            kick.rises = kick.offset.y > inPlace.y;
        }
    }
}

int spawnColumn(const Shape& shape, const SpawnPlace& place, const BoardSize& board) {
    const bool byGrid = place.anchor == SpawnPlace::Anchor::Grid;
    const int margin = byGrid ? 0 : shape.low.x;
    const int spare = board.width - (byGrid ? shape.gridSize.x : shape.size.x);
    switch (place.column) {
    case SpawnPlace::Column::Center: return spare / 2 - margin;
    case SpawnPlace::Column::CenterRight: return (spare + 1) / 2 - margin;
    case SpawnPlace::Column::Fixed: break;
    }
    return place.fixedColumn - margin;
}

int spawnRow(const Shape& shape, const SpawnPlace& place, const BoardSize& board) {
    const int topCell = shape.low.y + shape.size.y - 1;
    int row = board.height - 1 + place.row;
    if (place.anchor == SpawnPlace::Anchor::Top) row -= topCell;
    if (place.anchor == SpawnPlace::Anchor::Bottom) row -= shape.low.y;
    // A variant that shrinks the board or its buffer should still play.
    return std::min(std::max(row, -shape.low.y), board.rows() - 1 - topCell);
}

} // namespace

void precompute(PieceType& type, const BoardSize& board) {
    findDrift(type);
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        Shape& shape = type.states[state];
        measure(shape);
        shape.spawn = {spawnColumn(shape, type.spawn, board), spawnRow(shape, type.spawn, board)};
        annotateKicks(type, static_cast<std::uint8_t>(state));
    }
}

bool spawnsInside(const Shape& shape, const BoardSize& board) {
    const Point low = shape.spawn + shape.low;
    const Point end = low + shape.size;
    return low.x >= 0 && low.y >= 0 && end.x <= board.width && end.y <= board.rows();
}

} // namespace kickwell
