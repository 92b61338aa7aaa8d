#include "engine/piece_type.hpp"

#include <algorithm>
#include <utility>

namespace kickwell {
namespace {

void enlarge(Shape& shape, int scale) {
    std::vector<Point> cells;
    for (const Point block : shape.cells)
        for (int part = 0; part < scale * scale; ++part)
            cells.push_back({block.x * scale + part % scale, block.y * scale - part / scale});
    shape.cells = std::move(cells);

    // A corner stays one cell, so that corners count as before: the one nearest the middle.
    const auto nearest = [scale](int block, int blocks) {
        return block * scale + (2 * block + 1 < blocks ? scale - 1 : 0);
    };
    for (std::vector<Point>* corners : {&shape.frontCorners, &shape.backCorners})
        for (Point& corner : *corners)
            corner = {nearest(corner.x, shape.gridSize.x), -nearest(-corner.y, shape.gridSize.y)};
    shape.gridSize = {shape.gridSize.x * scale, shape.gridSize.y * scale};
    shape.scale = scale;
}

void enlarge(PieceType& type, int scale) {
    for (Shape& shape : type.states) enlarge(shape, scale);
    for (auto& turns : type.kicks)
        for (std::vector<Kick>& tests : turns)
            for (Kick& kick : tests) kick.offset = {kick.offset.x * scale, kick.offset.y * scale};
}

void measure(Shape& shape) {
    std::ranges::sort(shape.cells,
                      [](Point a, Point b) { return a.y != b.y ? a.y > b.y : a.x < b.x; });
    const auto [left, right] = std::ranges::minmax(shape.cells, {}, &Point::x);
    shape.low = {left.x, shape.cells.back().y};
    shape.size = Point{right.x, shape.cells.front().y} - shape.low + Point{1, 1};
    shape.rows = {};
    for (const Point cell : shape.cells) {
        const Point inBox = cell - shape.low;
        shape.rows[inBox.y] |= static_cast<std::uint16_t>(1U << inBox.x);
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

/// In blocks, so that big pieces line up with each other and with the left wall.
int spawnColumn(const Shape& shape, const SpawnPlace& place, const BoardSize& board) {
    const bool byGrid = place.anchor == SpawnPlace::Anchor::Grid;
    const int margin = byGrid ? 0 : shape.low.x / shape.scale;
    const int spare =
        board.width / shape.scale - (byGrid ? shape.gridSize.x : shape.size.x) / shape.scale;
    switch (place.column) {
    case SpawnPlace::Column::Center: return spare / 2 - margin;
    case SpawnPlace::Column::CenterRight: return (spare + 1) / 2 - margin;
    case SpawnPlace::Column::Fixed: break;
    }
    if (shape.scale == 1) return place.fixedColumn - margin;
    return std::max(0, std::min(place.fixedColumn / shape.scale, spare)) - margin;
}

int spawnRow(const Shape& shape, const SpawnPlace& place, const BoardSize& board) {
    const int topCell = shape.low.y + shape.size.y - 1;
    int row = board.height - 1 + place.row;
    if (place.anchor == SpawnPlace::Anchor::Top) row -= topCell;
    if (place.anchor == SpawnPlace::Anchor::Bottom) row -= shape.low.y;
    // A buffer that was made for ordinary pieces must leave a big one room to rotate.
    if (shape.scale > 1) row = std::min(row, board.rows() - 1);
    // A variant that shrinks the board or its buffer should still play.
    return std::min(std::max(row, -shape.low.y), board.rows() - 1 - topCell);
}

} // namespace

void precompute(PieceType& type, const BoardSize& board, int scale) {
    if (scale > 1) enlarge(type, scale);
    findDrift(type);
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        Shape& shape = type.states[state];
        measure(shape);
        shape.spawn = {spawnColumn(shape, type.spawn, board) * scale,
                       spawnRow(shape, type.spawn, board)};
        annotateKicks(type, static_cast<std::uint8_t>(state));
    }
}

bool spawnsInside(const Shape& shape, const BoardSize& board) {
    const Point low = shape.spawn + shape.low;
    const Point end = low + shape.size;
    return low.x >= 0 && low.y >= 0 && end.x <= board.width && end.y <= board.rows();
}

} // namespace kickwell
