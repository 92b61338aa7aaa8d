#include "engine/board.hpp"

#include <algorithm>
#include <span>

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

RowSet Bitboard::clearFullRows(int limit) {
    RowSet cleared;
    int kept = 0;
    for (int y = 0; y < rowCount_; ++y) {
        if (rows_[y] == fullRow() && y < limit)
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

bool Board::hasFullRowWithGarbage(int limit) const {
    for (int y = 0; y < std::min(limit, bits_.rowCount()); ++y) {
        if (bits_.row(y) != bits_.fullRow()) continue;
        const auto row = std::span{blocks_[y]}.first(bits_.width());
        if (std::ranges::count(row, Block::garbage, &Block::piece) > 0) return true;
    }
    return false;
}

RowSet Board::clearFullRows(int limit) {
    const RowSet cleared = bits_.clearFullRows(limit);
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
