#pragma once

#include "app/render/canvas.hpp"
#include "app/render/joined_tiles.hpp"
#include "engine/board.hpp"
#include "engine/piece_queue.hpp"
#include "engine/ruleset.hpp"

#include <functional>
#include <span>

// Boards and pieces of any ruleset, in the theme's sprites.
namespace kickwell::app {

/// Where a board's cells are on the canvas.
struct BoardLayout {
    Rect well;      ///< The visible rows.
    float cell = 1; ///< A whole number of pixels.
    int columns = 0;
    int rowsShown = 0; ///< The visible rows, and the hidden ones in which pieces appear.

    /// The largest layout that fits in the middle of `area`.
    [[nodiscard]] static BoardLayout fit(const Canvas& canvas, const Ruleset& rules,
                                         const Rect& area);

    [[nodiscard]] Rect rectOf(Point at) const {
        return {well.x + static_cast<float>(at.x) * cell,
                well.bottom() - static_cast<float>(at.y + 1) * cell, cell, cell};
    }

    /// From cells, counted from the well's bottom-left corner.
    [[nodiscard]] Vec pointOf(Vec cells) const {
        return {well.x + cells.x * cell, well.bottom() - cells.y * cell};
    }

    /// The cell under a point, if it is one of those shown.
    [[nodiscard]] std::optional<Point> cellAt(Vec point) const;
};

[[nodiscard]] Color colorOf(const Canvas& canvas, const Ruleset& rules, Block block);

struct BlockLook {
    float dimming = 0; ///< Moves its colour towards the well's.
    Joins joins{};
    bool isInStack = false; ///< The stack is a little dimmer than a piece in play.
};

void drawBlock(Canvas& canvas, const Ruleset& rules, Block block, const Rect& area,
               const BlockLook& look = {});

/// An empty well at rest. well.hpp has the one that follows a game.
void drawWell(Canvas& canvas, const BoardLayout& layout);

/// The stack, with empty rows put back at `gaps` while a clear is under way. `opacityAt` is
/// asked about the cells of `board`.
void drawStack(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Board& board,
               const RowSet& gaps = {}, float dimming = 0,
               const std::function<float(Point)>& opacityAt = {});

/// A gem on each marked cell. Bit x of a row is column x, and the bottom row comes first.
void drawMarks(Canvas& canvas, const BoardLayout& layout, std::span<const Bitboard::Row> rows);

/// An outline in each cell that is to be filled, from rows of the same form.
void drawTarget(Canvas& canvas, const BoardLayout& layout, std::span<const Bitboard::Row> rows);

void drawPiece(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Piece& piece,
               std::uint8_t tint = 0, float dimming = 0);

/// A piece's outline, in its own colour unless another is given.
void drawGhost(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Piece& piece,
               std::uint8_t tint = 0, std::optional<Color> color = {});

/// The columns and rows that every piece fits into, in the state in which it appears.
[[nodiscard]] Vec largestPreview(const Ruleset& rules);

/// A waiting piece in the middle of `area`, at the scale at which every piece would fit there.
void drawPreview(Canvas& canvas, const Ruleset& rules, const QueuedPiece& dealt, const Rect& area,
                 float maxCell, float dimming = 0);

/// Every piece of a ruleset, as large as `area` allows.
void drawPieceSet(Canvas& canvas, const Ruleset& rules, const Rect& area);

} // namespace kickwell::app
