#pragma once

#include "app/render/canvas.hpp"
#include "json/diagnostics.hpp"

namespace kickwell::app {

/// The errors of a broken file, along the bottom of any scene. Draws nothing if there are none.
void drawProblems(Canvas& canvas, const json::Diagnostics& problems);

} // namespace kickwell::app
