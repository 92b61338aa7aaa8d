#include "search/solver/picture.hpp"

#include "search/placement.hpp"

#include <bit>

namespace kickwell {

std::vector<Point> cellsOf(const Ruleset& rules, const Tile& tile) {
    std::vector<Point> cells;
    std::uint64_t rows = tile.rows;
    for (unsigned row : rules.pieces[tile.id].states[tile.state].rows) {
        if (row == 0) continue;
        for (; row != 0; row &= row - 1)
            cells.push_back({tile.x + std::countr_zero(row), std::countr_zero(rows)});
        rows &= rows - 1;
    }
    return cells;
}

Picture pictureOf(const Ruleset& rules, const Bitboard& field, std::span<const Piece> pieces) {
    Field played{rules, field};
    Picture picture;
    for (const Piece& piece : pieces) {
        picture.push_back(played.tileOf(canonical(rules, piece)));
        played.place(piece);
    }
    return picture;
}

Board boardOf(const Ruleset& rules, const Bitboard& field, const Picture& picture) {
    Board board{rules.board};
    for (int y = field.stackHeight() - 1; y >= 0; --y)
        for (int x = 0; x < field.width(); ++x)
            if (field.isFilled({x, y})) board.set({x, y}, Block{});
    for (const Tile& tile : picture)
        for (const Point cell : cellsOf(rules, tile))
            if (field.contains(cell)) board.set(cell, Block{tile.id});
    return board;
}

Field::Field(const Ruleset& rules, const Bitboard& start) : rules_(&rules), stack_(rules.board) {
    const int height = start.stackHeight();
    for (int y = 0, kept = 0; y < height; ++y) {
        if (start.row(y) != start.fullRow())
            stack_.setRow(kept++, start.row(y));
        else if (y < Tile::maxRows)
            cleared_ |= std::uint64_t{1} << y;
    }
}

std::optional<Piece> Field::pieceOf(const Tile& tile) const {
    const Shape& shape = rules_->pieces[tile.id].states[tile.state];
    const int lowest = std::countr_zero(tile.rows);
    std::uint64_t open = ~cleared_ >> lowest << lowest;
    std::uint64_t covered = 0;
    for (int y = 0; y < shape.size.y; ++y, open &= open - 1)
        if (shape.rows[y] != 0) covered |= open & -open;
    if (covered != tile.rows) return std::nullopt;

    const int fallen = cleared_ == 0 ? 0 : std::popcount(cleared_ & ~(~std::uint64_t{0} << lowest));
    return Piece{tile.id, tile.state, Point{tile.x, lowest - fallen} - shape.low};
}

Tile Field::tileOf(const Piece& piece) const {
    const Shape& shape = rules_->shapeOf(piece);
    const Point low = piece.at + shape.low;
    Tile tile{0, static_cast<std::uint8_t>(low.x), piece.id, piece.state};
    for (int y = 0; y < shape.size.y; ++y)
        if (shape.rows[y] != 0) tile.rows |= rowAt(low.y + y);
    return tile;
}

void Field::place(const Piece& piece) {
    const Shape& shape = rules_->shapeOf(piece);
    const Point low = piece.at + shape.low;
    for (int y = shape.size.y - 1; y >= 0; --y)
        if ((stack_.row(low.y + y) | (Stack::Row{shape.rows[y]} << low.x)) == stack_.fullRow())
            cleared_ |= rowAt(low.y + y);
    stack_.place(shape, piece.at);
}

std::uint64_t Field::rowAt(int y) const {
    std::uint64_t open = ~cleared_;
    for (; y > 0; --y) open &= open - 1;
    return open & -open;
}

} // namespace kickwell
