#pragma once

#include "app/render/canvas.hpp"
#include "app/screens/results/clear_counts.hpp"
#include "app/ui/stat.hpp"
#include "match/recorder.hpp"

#include <span>

// The board and the lesser figures of the results scene.
namespace kickwell::app {

inline constexpr float statRowHeight = 54;

void drawStatRow(Canvas& canvas, Rect row, std::span<const Stat> stats);

/// Draws the first figures, in at most so many rows, and cuts those off the top of `area`.
void cutStatGrid(Canvas& canvas, Rect& area, std::span<const Stat> stats, std::size_t columns,
                 std::size_t rows);

/// "2 – 1": the rounds of the first seat, and of its best rival.
[[nodiscard]] std::string roundsText(const ReplaySummary& match);

/// Draws the stack as the game left it, and cuts its room off the left of `area`.
void cutFinalBoard(Canvas& canvas, Rect& area, const Engine& engine);

/// A single player's figures, the weightiest first, but for those that are `told` already.
[[nodiscard]] std::vector<Stat> soloResults(const Game& game, std::span<const Stat> told,
                                            std::optional<int> finesseFaults);

/// The bars of the clears grow as `grown` goes from 0 to 1.
void drawSoloResults(Canvas& canvas, const Rect& area, std::span<const Stat> stats,
                     std::span<const ClearCount> clears, float grown);

} // namespace kickwell::app
