#pragma once

#include "app/render/canvas.hpp"
#include "engine/board.hpp"

#include <array>

// A cell of a piece is put together from four quarters, so that only the piece has an edge.
namespace kickwell::app {

/// How one quarter of a cell goes on. The order is that of the tiles in an atlas.
enum class Join : std::uint8_t { None, Across, Upright, Both, Solid };

/// For the quarters of a cell, in reading order.
using Joins = std::array<Join, 4>;

[[nodiscard]] Joins joinsOf(const Board& board, Point cell);
/// Its neighbours are `step` cells away.
[[nodiscard]] Joins joinsOf(const Shape& shape, Point cell, int step = 1);

/// A tile that has no joined forms is drawn as it is.
void drawJoinedTile(Canvas& canvas, int tile, Joins joins, const Rect& area, Color tint);

/// The theme's block under its untinted shine, as one sprite, which is then multiplied by `shade`.
/// Each tint takes room on the texture, so this is not for one that fades.
void drawGlazedBlock(Canvas& canvas, Joins joins, const Rect& area, Color tint, Color shade);

} // namespace kickwell::app
