#pragma once

#include "app/render/canvas.hpp"

#include <array>

// Large, soft shapes made of level strips, each of which is a plane of colour. Software draws those
// three or four times as fast as other triangles.
namespace kickwell::app {

/// Blends four colours, clockwise from the top left.
void drawShaded(Canvas& canvas, const Rect& area, const std::array<Color, 4>& corners);

/// An oval of faint mist that fades to nothing at `radii`.
void drawWisp(Canvas& canvas, Vec center, Vec radii, Color color);

} // namespace kickwell::app
