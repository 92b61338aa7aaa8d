#pragma once

#include "app/ui/player_view.hpp"
#include "match/recorder.hpp"
#include "store/records.hpp"

// The figures and graphs of the results scene.
namespace kickwell::app {

void drawStatRow(Canvas& canvas, Rect row, std::span<const Stat> stats);

/// "2 – 1": the rounds of the first seat, and of its best rival.
[[nodiscard]] std::string roundsText(const ReplaySummary& match);

/// One player's figures and clears by kind, or two players' figures side by side.
void drawGameStats(Canvas& canvas, const Rect& area, const Recorder& recorder,
                   const PlayerNames& names, std::optional<int> finesseFaults);

/// How the game went, with the previous best behind it if there are splits of one.
void drawRunChart(Canvas& canvas, const Rect& area, const Recorder& recorder,
                  std::span<const Moment> best);

void drawProgressChart(Canvas& canvas, const Rect& area, const RecordTable& table);

} // namespace kickwell::app
