#pragma once

#include "app/render/canvas.hpp"

namespace kickwell::app {

/// The game's name in blocks, as wide as `area` and standing on its bottom. From `start` its
/// letters fall in, and the last kicks into place.
void drawLogo(Canvas& canvas, const Rect& area, Time start);

/// Of a logo that is 1 wide.
inline constexpr float logoHeight = 5.F / 35;

} // namespace kickwell::app
