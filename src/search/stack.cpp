#include "search/stack.hpp"

#include <algorithm>
#include <bit>

namespace kickwell {
namespace {

/// By the board's width: the first cell of every row of a word.
constexpr auto firstColumns = [] {
    std::array<Stack::Word, limits::maxWidth + 1> columns{};
    for (int width = 1; width <= limits::maxWidth; ++width)
        for (int y = 0; y < Stack::rowsPerWord(width); ++y)
            columns[width] |= Stack::Word{1} << (y * width);
    return columns;
}();

/// The last cell of each full row: only there does adding one carry all the way.
Stack::Word endsOfFullRows(Stack::Word cells, int width) {
    const Stack::Word lastColumn = firstColumns[width] << (width - 1);
    return ((cells & ~lastColumn) + firstColumns[width]) & cells & lastColumn;
}

} // namespace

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

bool Stack::fits(const Shape& shape, Point at) const {
    const Point low = at + shape.low;
    for (int y = 0; y < shape.size.y; ++y)
        if (((row(low.y + y) >> low.x) & shape.rows[y]) != 0) return false;
    return true;
}

int Stack::countFilled(Row columns) const {
    const Word mask = columns * firstColumns[width_];
    int count = 0;
    for (int index = 0; index * rowsPerWord_ < height_; ++index)
        count += std::popcount(word(index) & mask);
    return count;
}

int Stack::countOverhangs() const {
    int count = 0;
    for (int index = 0; index * rowsPerWord_ < height_; ++index)
        count += std::popcount(lowered(index) & ~word(index));
    return count;
}

int Stack::place(const Shape& shape, Point at) {
    const Point low = at + shape.low;
    const int index = wordOf(low.y);
    height_ = static_cast<std::uint8_t>(std::max<int>(height_, low.y + shape.size.y));
    // The usual shape is packed like a word, and lands in two of them with no branch to mispredict.
    constexpr int usualRows = 4;
    if (shape.size.y > usualRows || rowsPerWord_ < usualRows || index + 1 >= inlineWords)
        return placeByRows(shape, low);

    Word cells = 0;
    for (int y = usualRows - 1; y >= 0; --y) cells = (cells << width_) | shape.rows[y];
    const int wordBits = rowsPerWord_ * width_;
    const int shift = low.y * width_ + low.x - index * wordBits;
    const Word lower = low_[index] |= (cells << shift) & ((Word{1} << wordBits) - 1);
    const Word upper = low_[index + 1] |= cells >> (wordBits - shift);
    const Word fullRows = endsOfFullRows(lower, width_) | endsOfFullRows(upper, width_);
    return fullRows != 0 || mayHoldFullRow_ ? clearFullRows() : 0;
}

int Stack::placeByRows(const Shape& shape, Point low) {
    for (int y = 0; y < shape.size.y; ++y) {
        const Row cells = row(low.y + y);
        flip(low.y + y, (Row{shape.rows[y]} << low.x) & ~cells);
    }
    return clearFullRows();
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

Stack::Word Stack::lowered(int index) const {
    return (word(index) >> width_) |
           ((word(index + 1) & fullRow()) << ((rowsPerWord_ - 1) * width_));
}

int Stack::clearFullRows() {
    int cleared = 0;
    const int top = wordOf(height_ - 1);
    for (int index = top; index >= 0; --index) {
        while (const Word ends = endsOfFullRows(word(index), width_)) {
            const Word below = (Word{1} << (std::countr_zero(ends) + 1 - width_)) - 1;
            wordToChange(index) = (word(index) & below) | (lowered(index) & ~below);
            for (int above = index + 1; above <= top; ++above) wordToChange(above) = lowered(above);
            ++cleared;
        }
    }
    mayHoldFullRow_ = false;
    height_ -= cleared;
    dropEmptyTop();
    return cleared;
}

} // namespace kickwell
