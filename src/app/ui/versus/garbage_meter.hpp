#pragma once

#include "app/render/blocks.hpp"
#include "kickwell/engine.hpp"

namespace kickwell::app {

/// The strip beside a well in which its garbage waits.
[[nodiscard]] Rect meterBeside(const BoardLayout& layout, float width, bool isAtRight);

/// A block for each row that waits, and their number. One that would rise after the next lock is
/// solid; any other is hollow, and fills as it ripens. The trough shows even while it is empty.
void drawGarbageMeter(Canvas& canvas, const Rect& meter, float rowHeight, const Engine& engine,
                      bool hasTrough);

} // namespace kickwell::app
