#include "engine/board.hpp"

#include <algorithm>
#include <span>
#include <utility>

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
    seams_[cell.y].left &= ~(bit | bit << 1U);
    seams_[cell.y].below &= ~bit;
    seams_[cell.y + 1].below &= ~bit;
}

bool Board::joins(Point cell, Point neighbour) const {
    if (!bits_.contains(cell) || !bits_.contains(neighbour)) return false;
    const std::optional<Block> block = at(cell);
    if (!block || block->piece == Block::garbage || block != at(neighbour)) return false;
    const Point later = std::max(cell, neighbour);
    const Seams& seams = seams_[later.y];
    return (((cell.y == neighbour.y ? seams.left : seams.below) >> later.x) & 1U) == 0;
}

void Board::stamp(const Shape& shape, Point at, Block block) {
    for (const Point cell : shape.cells) set(at + cell, block);
    const Point low = at + shape.low;
    Bitboard::Row under = 0;
    for (int y = 0; y < shape.size.y; ++y) {
        const Bitboard::Row row = Bitboard::Row{shape.rows[y]} << low.x;
        seams_[low.y + y].left |= row ^ (row << 1U);
        seams_[low.y + y].below |= row ^ std::exchange(under, row);
    }
    seams_[low.y + shape.size.y].below |= under;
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
    for (int y = 0; y < bits_.rowCount(); ++y) {
        if (cleared[y]) {
            seams_[y + 1].below = bits_.fullRow();
            continue;
        }
        seams_[kept] = seams_[y];
        blocks_[kept++] = blocks_[y];
    }
    while (kept < bits_.rowCount()) blocks_[kept++] = {};
    return cleared;
}

bool Board::raise(Bitboard::Row cells) {
    const int top = bits_.rowCount() - 1;
    const bool hadRoom = bits_.row(top) == 0;
    for (int y = top; y > 0; --y) {
        bits_.setRow(y, bits_.row(y - 1));
        blocks_[y] = blocks_[y - 1];
        seams_[y] = seams_[y - 1];
    }
    bits_.setRow(0, cells);
    blocks_[0] = {};
    return hadRoom;
}

} // namespace kickwell
