#include "rules/shapes.hpp"

#include "base/plural.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

using Cells = std::vector<Point>;

Point sizeOf(const json::Grid& grid) {
    return {grid.empty() ? 0 : static_cast<int>(grid.front().size()),
            static_cast<int>(grid.size())};
}

template <typename Matches>
Cells cellsWhere(const json::Grid& grid, Matches matches) {
    Cells cells;
    for (std::size_t row = 0; row < grid.size(); ++row)
        for (std::size_t column = 0; column < grid[row].size(); ++column)
            if (matches(grid[row][column]))
                cells.push_back({static_cast<int>(column), -static_cast<int>(row)});
    return cells;
}

Shape shapeOf(const json::Grid& grid) {
    return {.gridSize = sizeOf(grid),
            .cells = cellsWhere(grid, [](char cell) { return cell != '.'; })};
}

/// A square grid after each of the first `count` quarter turns clockwise, starting with none.
std::vector<json::Grid> quarterTurns(const json::Grid& square, std::size_t count) {
    std::vector<json::Grid> grids(count, square);
    const std::size_t side = square.size();
    for (std::size_t turn = 1; turn < count; ++turn)
        for (std::size_t row = 0; row < side; ++row)
            for (std::size_t column = 0; column < side; ++column)
                grids[turn][row][column] = grids[turn - 1][side - 1 - column][row];
    return grids;
}

/// The cells moved into a corner and sorted, so that equal outlines compare equal.
Cells outline(Cells cells) {
    const Point low{std::ranges::min(cells, {}, &Point::x).x,
                    std::ranges::min(cells, {}, &Point::y).y};
    for (Point& cell : cells) cell = cell - low;
    std::ranges::sort(cells);
    return cells;
}

bool isRotationOf(Cells cells, const Cells& other) {
    for (int turn = 0; turn < 4; ++turn) {
        if (outline(cells) == outline(other)) return true;
        for (Point& cell : cells) cell = {cell.y, -cell.x};
    }
    return false;
}

void warnUnlessRotation(const json::Field& field, Cells cells, const Cells& first) {
    if (isRotationOf(cells, first)) return;
    for (Point& cell : cells) cell.x = -cell.x;
    if (cells.size() != first.size())
        field.warning(
            formatPlural(std::ssize(cells),
                         "this state is no rotation of the first: it has one cell, not {first}; "
                         "redraw it unless the piece should change as it rotates",
                         "this state is no rotation of the first: it has {count} cells, not "
                         "{first}; redraw it unless the piece should change as it rotates",
                         fmt::arg("first", first.size())));
    else if (isRotationOf(cells, first))
        field.warning("this state is no rotation of the first: it is a mirror image; redraw it "
                      "unless the piece should change as it rotates");
    else
        field.warning("this state is no rotation of the first: it has another outline; redraw it "
                      "unless the piece should change as it rotates");
}

std::optional<json::Grid> readFilledGrid(const json::Field& field) {
    auto grid = field.grid(limits::maxGridSize, limits::maxGridSize);
    if (!grid || !shapeOf(*grid).cells.empty()) return grid;
    field.error("this grid is empty; fill at least one cell, with a letter or #");
    return std::nullopt;
}

/// The one grid of `field`, turned to give `count` states.
std::vector<json::Grid> readTurnedGrid(const json::Field& field, std::size_t count) {
    const auto grid = readFilledGrid(field);
    if (!grid) return {};
    const Point size = sizeOf(*grid);
    if (size.x == size.y) return quarterTurns(*grid, count);
    field.error(fmt::format("this grid is {x} wide and {y} high, but must be square to rotate "
                            "about its centre; pad it with . or give a grid for each state",
                            fmt::arg("x", size.x), fmt::arg("y", size.y)));
    return {};
}

/// One grid for each item of `field`; none unless all are right.
std::vector<json::Grid> readGridList(const std::vector<json::Field>& items) {
    std::vector<json::Grid> grids;
    for (const json::Field& item : items)
        if (const auto grid = readFilledGrid(item)) grids.push_back(*grid);
    if (grids.size() != items.size()) grids.clear();
    return grids;
}

std::vector<json::Grid> readListedStates(const json::Field& field) {
    const std::vector<json::Field> items = field.items();
    if (items.size() != 1 && items.size() != 2 && items.size() != 4) {
        if (field.value().isArray())
            field.error(fmt::format("a piece has 1, 2 or 4 states, each a grid such as [\"X.\", "
                                    "\"XX\"], but here are {count}",
                                    fmt::arg("count", items.size())));
        return {};
    }
    std::vector<json::Grid> grids = readGridList(items);
    for (std::size_t state = 1; state < grids.size(); ++state)
        warnUnlessRotation(items[state], shapeOf(grids[state]).cells, shapeOf(grids.front()).cells);
    return grids;
}

void readCorners(const json::Field& field, std::vector<Shape>& states) {
    if (!field || field.value().isFalse() || states.empty()) return;
    const bool perState = !field.value().items().empty() && field.value().items().front().isArray();
    const auto grids = perState ? readGridList(field.items(states.size(), states.size()))
                                : readTurnedGrid(field, states.size());
    for (std::size_t state = 0; state < grids.size(); ++state) {
        Shape& shape = states[state];
        shape.frontCorners =
            cellsWhere(grids[state], [](char cell) { return cell == 'F' || cell == 'f'; });
        shape.backCorners =
            cellsWhere(grids[state], [](char cell) { return cell == 'B' || cell == 'b'; });
        if (shape.frontCorners.size() + shape.backCorners.size() !=
            shapeOf(grids[state]).cells.size())
            field.error("mark each corner with F (front) or B (back), and nothing else");
        if (!perState && state == 0 && sizeOf(grids[state]) != shape.gridSize)
            field.error(
                "this grid rotates with the piece, so it must be the same size as the piece's");
    }
}

} // namespace

std::vector<Shape> readStates(json::Object& piece) {
    const json::Field shape = piece["shape"];
    const json::Field listed = piece["states"];
    if (shape && listed) listed.error(R"(a piece has either "shape" or "states"; remove one)");
    std::vector<Shape> states;
    for (const json::Grid& grid : shape ? readTurnedGrid(shape, 4) : readListedStates(listed))
        states.push_back(shapeOf(grid));
    readCorners(piece["spin_corners"], states);
    return states;
}

bool haveSameShape(const PieceType& left, const PieceType& right) {
    const auto startsAsStateOf = [](const PieceType& piece, const PieceType& other) {
        const Cells first = outline(piece.states.front().cells);
        return std::ranges::any_of(
            other.states, [&first](const Shape& state) { return outline(state.cells) == first; });
    };
    return !left.states.empty() && !right.states.empty() &&
           (startsAsStateOf(left, right) || startsAsStateOf(right, left));
}

} // namespace kickwell
