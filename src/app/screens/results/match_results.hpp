#pragma once

#include "app/render/canvas.hpp"
#include "match/recorder.hpp"
#include "store/match_records.hpp"

#include <string>

// The results of a match: its score, and tables of its players and its rounds.
namespace kickwell::app {

/// By seat, from 1: by the rounds won, and then by the places in all rounds. Those who gave up
/// come last.
[[nodiscard]] std::vector<int> matchPlaces(const Game& game);

/// "Your record in such matches: 3 won, 2 lost."
[[nodiscard]] std::string matchRecordText(const Game& game, const MatchScore& score);

void drawMatchVerdict(Canvas& canvas, const Rect& area, const Recorder& recorder,
                      const PlayerNames& names, const std::string& remarks);
void drawMatchTables(Canvas& canvas, Rect area, const Recorder& recorder, const PlayerNames& names);

} // namespace kickwell::app
