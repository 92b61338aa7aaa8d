#pragma once

#include "app/render/canvas.hpp"
#include "match/recorder.hpp"
#include "store/records.hpp"

#include <span>

namespace kickwell::app {

/// How the game went, with the previous best behind it if there are splits of one.
void drawRunChart(Canvas& canvas, const Rect& area, const Recorder& recorder,
                  const PlayerNames& names, std::span<const Moment> best);

/// Pieces a second, through the game.
void drawSpeedChart(Canvas& canvas, const Rect& area, const Recorder& recorder);

void drawProgressChart(Canvas& canvas, const Rect& area, const RecordTable& table);

} // namespace kickwell::app
