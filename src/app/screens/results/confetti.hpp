#pragma once

#include "app/render/canvas.hpp"
#include "engine/ruleset.hpp"

namespace kickwell::app {

/// Scraps in the pieces' colours, shot from the lower corners of the canvas, which flutter down.
void drawConfetti(Canvas& canvas, const Ruleset& rules, Time start);

} // namespace kickwell::app
