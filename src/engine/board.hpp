#pragma once

#include "engine/limits.hpp"
#include "engine/piece_type.hpp"
#include "engine/state_kinds.hpp"
#include "kickwell/events.hpp"

#include <array>
#include <cstdint>

namespace kickwell {

/// How many of `rows` lie below `row`.
[[nodiscard]] inline int countBelow(const RowSet& rows, int row) {
    return static_cast<int>((rows << (rows.size() - row)).count());
}

/// Which cells of the stack are filled: all that movement and search need to know.
class Bitboard {
public:
    using Row = std::uint64_t; ///< Bit x is column x.

    explicit Bitboard(const BoardSize& size = {}) : width_(size.width), rowCount_(size.rows()) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int rowCount() const { return rowCount_; }
    [[nodiscard]] Row fullRow() const { return (Row{1} << width_) - 1; }
    [[nodiscard]] Row row(int y) const { return rows_[y]; }
    void setRow(int y, Row cells) { rows_[y] = cells; }

    [[nodiscard]] bool contains(Point cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < rowCount_;
    }

    /// Walls, floor and ceiling count as filled.
    [[nodiscard]] bool isFilled(Point cell) const {
        return !contains(cell) || ((rows_[cell.y] >> cell.x) & 1U) != 0;
    }

    /// Whether a shape whose grid has its top-left cell at `at` covers only empty cells.
    [[nodiscard]] bool fits(const Shape& shape, Point at) const {
        const Point low = at + shape.low;
        if (!contains(low) || !contains(low + shape.size - Point{1, 1})) return false;
        for (int y = 0; y < shape.size.y; ++y)
            if (((rows_[low.y + y] >> low.x) & shape.rows[y]) != 0) return false;
        return true;
    }

    /// One more than the highest row with a filled cell.
    [[nodiscard]] int stackHeight() const;

    /// The shape must lie inside the board.
    void stamp(const Shape& shape, Point at);

    /// Removes the full rows below `limit`, lets those above fall, and returns which they were.
    RowSet clearFullRows(int limit = limits::maxRows);

    friend bool operator==(const Bitboard&, const Bitboard&) = default;

private:
    int width_;
    int rowCount_;
    std::array<Row, limits::maxRows> rows_{};
};

/// What a filled cell looks like.
struct Block {
    static constexpr PieceId garbage = noPiece;

    PieceId piece = garbage;
    std::uint8_t tint = 0; ///< Its place in the ruleset's palette, if there is one.

    friend bool operator==(const Block&, const Block&) = default;
};

/// The stack, with the look of each cell.
class Board {
public:
    explicit Board(const BoardSize& size = {}) : bits_(size) {}

    [[nodiscard]] const Bitboard& bits() const { return bits_; }

    /// `cell` must be inside the board, here and in `set`.
    [[nodiscard]] std::optional<Block> at(Point cell) const;
    void set(Point cell, std::optional<Block> block);

    /// Whether a cell and the one at a side of it are parts of one piece. Cells that were `set`
    /// join those that look the same, grey ones join none, and a clear cuts a piece in two.
    [[nodiscard]] bool joins(Point cell, Point neighbour) const;

    void stamp(const Shape& shape, Point at, Block block);
    RowSet clearFullRows(int limit = limits::maxRows);

    /// Whether a full row below `limit` holds a grey block.
    [[nodiscard]] bool hasFullRowWithGarbage(int limit) const;

    /// Pushes the stack up by a row of garbage. Returns false if blocks left the top of the board.
    bool raise(Bitboard::Row cells);

    /// Seams are only drawn, and no file keeps them, so they do not count.
    friend bool operator==(const Board& left, const Board& right) {
        return left.bits_ == right.bits_ && left.blocks_ == right.blocks_;
    }

private:
    using Blocks = std::array<Block, limits::maxWidth>;

    /// The cells of a row that are parted from the one to their left, and from the one below.
    struct Seams {
        Bitboard::Row left = 0;
        Bitboard::Row below = 0;
    };

    Bitboard bits_;
    std::array<Blocks, limits::maxRows> blocks_{};
    std::array<Seams, limits::maxRows + 1> seams_{}; ///< With a row for the top one's upper edge.
};

} // namespace kickwell
