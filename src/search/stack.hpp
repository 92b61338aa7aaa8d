#pragma once

#include "engine/board.hpp"
#include "engine/ruleset.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace kickwell {

/// The filled cells of a board in under a hundred bytes, for searches that copy it by the million.
/// Each word holds as many whole rows as fit, lowest row first. Only a stack that outgrows eight
/// words (48 rows of ten columns) uses the heap.
class Stack {
public:
    using Row = Bitboard::Row;
    using Word = std::uint64_t;

    /// A word's top bit is left unused, so that shifting by all its rows is defined.
    [[nodiscard]] static constexpr int rowsPerWord(int width) { return 63 / width; }

    explicit Stack(const BoardSize& size = {});
    explicit Stack(const Bitboard& board);

    [[nodiscard]] Bitboard toBitboard() const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int rowCount() const { return rowCount_; }
    [[nodiscard]] Row fullRow() const { return (Row{1} << width_) - 1; }

    /// One more than the highest row with a filled cell.
    [[nodiscard]] int height() const { return height_; }

    /// Bit x is column x. Rows above the stack are empty.
    [[nodiscard]] Row row(int y) const {
        const int index = wordOf(y);
        return (word(index) >> ((y - index * rowsPerWord_) * width_)) & fullRow();
    }
    void setRow(int y, Row cells);

    /// Writes the lowest `height()` rows: quicker than asking for each.
    void copyRows(std::span<Row> rows) const;

    [[nodiscard]] Word word(int index) const {
        if (index < inlineWords) return low_[index];
        return index - inlineWords < std::ssize(high_) ? high_[index - inlineWords] : 0;
    }

    /// How many cells are filled in the columns whose bits are set.
    [[nodiscard]] int countFilled(Row columns) const;

    /// How many filled cells lie just above an empty one.
    [[nodiscard]] int countOverhangs() const;

    /// Whether a shape that lies inside the board covers only empty cells.
    [[nodiscard]] bool fits(const Shape& shape, Point at) const;

    /// Adds a shape that fits at `at`, removes the full rows and returns how many there were.
    int place(const Shape& shape, Point at);
    int place(const Ruleset& rules, const Piece& piece) {
        return place(rules.shapeOf(piece), piece.at);
    }

    [[nodiscard]] std::uint64_t hash() const;

    friend bool operator==(const Stack& a, const Stack& b) {
        return a.low_ == b.low_ && a.high_ == b.high_ && a.width_ == b.width_;
    }

private:
    static constexpr int inlineWords = 8;
    static constexpr int reciprocalBits = 15;

    [[nodiscard]] int wordOf(int y) const { return (y * rowsReciprocal_) >> reciprocalBits; }
    [[nodiscard]] Word& wordToChange(int index);
    /// What a word would hold if every row were one lower.
    [[nodiscard]] Word lowered(int index) const;
    int placeByRows(const Shape& shape, Point low);
    void flip(int y, Row cells);
    void dropEmptyTop();
    int clearFullRows();

    std::array<Word, inlineWords> low_{};
    std::vector<Word> high_; ///< Never ends in an empty word, so that equal stacks compare equal.
    std::uint16_t rowsReciprocal_; ///< Multiplying by this stands in for a slow division.
    std::uint8_t width_;
    std::uint8_t rowCount_;
    std::uint8_t rowsPerWord_;
    std::uint8_t height_ = 0;
    bool mayHoldFullRow_ = false; ///< One that was set by hand, and goes with the next lock.
};

} // namespace kickwell
