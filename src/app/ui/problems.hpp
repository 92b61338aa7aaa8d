#pragma once

#include "app/render/canvas.hpp"
#include "json/diagnostics.hpp"

namespace kickwell::app {

/// The errors of a broken file, along the bottom of any scene. Draws nothing if there are none.
/// A brief one takes the place of the hints, and so hides no part of a running game.
void drawProblems(Canvas& canvas, const json::Diagnostics& problems, bool isBrief);

} // namespace kickwell::app
