#pragma once

#include "app/render/blocks.hpp"

#include <span>

// Marks on a board. They differ in shape, so they also read in a theme of one colour. Being shapes,
// they show over blocks only from a later layer.
namespace kickwell::app {

/// A line round the outside of some cells, and a wash of its colour within.
void drawContour(Canvas& canvas, const BoardLayout& layout, std::span<const Point> cells,
                 Color color, float wash = 0.25F);

/// A cross on a patch of the well's colour.
void drawCross(Canvas& canvas, const Rect& cell, Color color);

} // namespace kickwell::app
