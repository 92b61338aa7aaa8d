#pragma once

#include "app/render/canvas.hpp"
#include "search/bot/level.hpp"
#include "store/match_records.hpp"

#include <functional>
#include <vector>

// The bots, as the start of a match offers them.
namespace kickwell::app {

inline constexpr float botLadderHeight = 84;
inline constexpr float botCardHeight = 200;

/// Every level's face, weakest first, over the record against it alone and without a handicap.
void drawBotLadder(Canvas& canvas, Rect area, const std::vector<bot::Level>& levels, int chosen,
                   const MatchRecords& records, const std::function<void(int level)>& choose);

/// The chosen level, with the record in just such matches.
void drawBotCard(Canvas& canvas, const Rect& area, const std::vector<bot::Level>& levels,
                 const Matchup& chosen, const MatchRecords& records);

} // namespace kickwell::app
