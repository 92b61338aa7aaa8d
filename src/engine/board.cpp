#include "engine/board.hpp"

namespace kickwell {

int Bitboard::stackHeight() const {
    int height = rowCount_;
    while (height > 0 && rows_[height - 1] == 0) --height;
    return height;
}

void Bitboard::stamp(const Shape& shape, Point at) {
    const Point low = at + shape.low;
    for (int y = 0; y < shape.size.y; ++y) rows_[low.y + y] |= Row{shape.rows[y]} << low.x;
}

RowSet Bitboard::clearFullRows() {
    RowSet cleared;
    int kept = 0;
    for (int y = 0; y < rowCount_; ++y) {
        if (rows_[y] == fullRow())
            cleared.set(y);
        else
            rows_[kept++] = rows_[y];
    }
    while (kept < rowCount_) rows_[kept++] = 0;
    return cleared;
}

std::optional<Block> Board::at(Point cell) const {
    if (!bits_.isFilled(cell)) return std::nullopt;
    return blocks_[cell.y][cell.x];
}

void Board::set(Point cell, std::optional<Block> block) {
    const Bitboard::Row bit = Bitboard::Row{1} << cell.x;
    bits_.setRow(cell.y, block ? bits_.row(cell.y) | bit : bits_.row(cell.y) & ~bit);
    blocks_[cell.y][cell.x] = block.value_or(Block{});
}

void Board::stamp(const Shape& shape, Point at, Block block) {
    for (const Point cell : shape.cells) set(at + cell, block);
}

RowSet Board::clearFullRows() {
    const RowSet cleared = bits_.clearFullRows();
    if (cleared.none()) return cleared;
    int kept = 0;
    for (int y = 0; y < bits_.rowCount(); ++y)
        if (!cleared[y]) blocks_[kept++] = blocks_[y];
    while (kept < bits_.rowCount()) blocks_[kept++] = {};
    return cleared;
}

bool Board::raise(Bitboard::Row cells) {
    const int top = bits_.rowCount() - 1;
    const bool hadRoom = bits_.row(top) == 0;
    for (int y = top; y > 0; --y) {
        bits_.setRow(y, bits_.row(y - 1));
        blocks_[y] = blocks_[y - 1];
    }
    bits_.setRow(0, cells);
    blocks_[0] = {};
    return hadRoom;
}

} // namespace kickwell
