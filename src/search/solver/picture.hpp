#pragma once

#include "engine/board.hpp"
#include "engine/ruleset.hpp"
#include "search/stack.hpp"

#include <compare>
#include <optional>
#include <span>
#include <vector>

namespace kickwell {

/// A piece in the cells of the field as it was at the start, so that rows which cleared before it
/// came may split it.
struct Tile {
    static constexpr int maxRows = 63;

    std::uint64_t rows = 0; ///< Those in which it has cells.
    std::uint8_t x = 0;     ///< Its leftmost column.
    PieceId id = 0;
    std::uint8_t state = 0; ///< The first that has its shape.

    friend auto operator<=>(const Tile&, const Tile&) = default;
};

/// Which piece goes where, whatever the order: a solution, or a build.
using Picture = std::vector<Tile>;

[[nodiscard]] std::vector<Point> cellsOf(const Ruleset& rules, const Tile& tile);

/// Each piece is given on the stack that those before it leave.
[[nodiscard]] Picture pictureOf(const Ruleset& rules, const Bitboard& field,
                                std::span<const Piece> pieces);

/// The field, all grey, with the picture's pieces in it. Cells above the board are left out.
[[nodiscard]] Board boardOf(const Ruleset& rules, const Bitboard& field, const Picture& picture);

/// A stack that remembers which of its first rows have cleared, and so turns tiles into pieces and
/// back. Rows that are full at the start count as cleared.
class Field {
public:
    Field(const Ruleset& rules, const Bitboard& start);

    [[nodiscard]] const Stack& stack() const { return stack_; }

    /// Nothing while a row that splits the tile has yet to clear.
    [[nodiscard]] std::optional<Piece> pieceOf(const Tile& tile) const;
    [[nodiscard]] Tile tileOf(const Piece& piece) const;

    void place(const Piece& piece);

private:
    /// The bit of the first field's row that now lies at this height.
    [[nodiscard]] std::uint64_t rowAt(int y) const;

    const Ruleset* rules_;
    Stack stack_;
    std::uint64_t cleared_ = 0;
};

} // namespace kickwell
