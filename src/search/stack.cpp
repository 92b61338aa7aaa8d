#include "search/stack.hpp"

#include <algorithm>

namespace kickwell {

Stack::Stack(const BoardSize& size)
    : rowsReciprocal_(
          static_cast<std::uint16_t>((1 << reciprocalBits) / rowsPerWord(size.width) + 1)),
      width_(static_cast<std::uint8_t>(size.width)),
      rowCount_(static_cast<std::uint8_t>(size.rows())),
      rowsPerWord_(static_cast<std::uint8_t>(rowsPerWord(size.width))) {}

Stack::Stack(const Bitboard& board) : Stack(BoardSize{board.width(), board.rowCount(), 0}) {
    for (int y = board.stackHeight() - 1; y >= 0; --y) setRow(y, board.row(y));
}

Bitboard Stack::toBitboard() const {
    Bitboard board{BoardSize{width_, rowCount_, 0}};
    for (int y = 0; y < height_; ++y) board.setRow(y, row(y));
    return board;
}

void Stack::setRow(int y, Row cells) {
    flip(y, row(y) ^ cells);
    mayHoldFullRow_ |= cells == fullRow();
    height_ = static_cast<std::uint8_t>(std::max<int>(height_, y + 1));
    dropEmptyTop();
}

void Stack::copyRows(std::span<Row> rows) const {
    const Row full = fullRow();
    for (int y = 0, index = 0; y < height_; ++index) {
        Word cells = word(index);
        for (const int end = std::min<int>(y + rowsPerWord_, height_); y < end; ++y) {
            rows[y] = cells & full;
            cells >>= width_;
        }
    }
}

bool Stack::isFree(const Shape& shape, Point at) const {
    const Point low = at + shape.low;
    for (int y = 0; y < shape.size.y; ++y)
        if (((row(low.y + y) >> low.x) & shape.rows[y]) != 0) return false;
    return true;
}

int Stack::place(const Shape& shape, Point at) {
    const Point low = at + shape.low;
    const Row full = fullRow();
    const int width = width_;
    const int wordBits = rowsPerWord_ * width;
    int index = wordOf(low.y);
    int shift = low.y * width - index * wordBits;
    bool hasFullRow = mayHoldFullRow_;
    for (int y = 0; y < shape.size.y; ++y) {
        Word& cells = wordToChange(index);
        cells |= Word{shape.rows[y]} << (shift + low.x);
        hasFullRow |= ((cells >> shift) & full) == full;
        shift += width;
        const bool wraps = shift == wordBits;
        index += static_cast<int>(wraps);
        shift = wraps ? 0 : shift;
    }
    height_ = static_cast<std::uint8_t>(std::max<int>(height_, low.y + shape.size.y));
    return hasFullRow ? clearFullRows() : 0;
}

std::uint64_t Stack::hash() const {
    std::uint64_t hash = 0;
    for (int index = wordOf(height_); index >= 0; --index) {
        hash = (hash ^ word(index)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

inline Stack::Word& Stack::wordToChange(int index) {
    if (index < inlineWords) [[likely]]
        return low_[index];
    if (index - inlineWords >= std::ssize(high_)) high_.resize(index - inlineWords + 1);
    return high_[index - inlineWords];
}

void Stack::flip(int y, Row cells) {
    const int index = wordOf(y);
    wordToChange(index) ^= cells << ((y - index * rowsPerWord_) * width_);
}

void Stack::dropEmptyTop() {
    while (height_ > 0 && row(height_ - 1) == 0) --height_;
    while (!high_.empty() && high_.back() == 0) high_.pop_back();
}

int Stack::clearFullRows() {
    int cleared = 0;
    for (int y = 0; y < height_; ++y) {
        const Row cells = row(y);
        if (cells == fullRow()) {
            flip(y, cells);
            ++cleared;
        } else if (cleared > 0) {
            flip(y, cells);
            flip(y - cleared, cells);
        }
    }
    mayHoldFullRow_ = false;
    dropEmptyTop();
    return cleared;
}

} // namespace kickwell
