#pragma once

#include "app/render/blocks.hpp"
#include "app/ui/stat.hpp"
#include "kickwell/engine.hpp"

#include <optional>
#include <span>

// The parts that stand around a well. Those that return a point give the place of a lock's gain.
namespace kickwell::app {

/// A figure's row is so high where there is room.
inline constexpr float usualStatHeight = 50;

/// Cuts the figures off the bottom of `column`. `tempo` is in pieces a second.
std::optional<Vec> cutStats(Canvas& canvas, Rect& column, std::span<const Stat> stats, Align align,
                            float rowHeight, float tempo);

/// Its number is three times that of a figure in a row of `rowHeight`, as far as it fits.
[[nodiscard]] float largeStatHeight(const LargeStat& stat, float rowHeight);
Vec drawLargeStat(Canvas& canvas, Rect area, const LargeStat& stat, float rowHeight, float scale,
                  Color color);

/// A captioned box at the top of `column`; returns its inside.
Rect cutCaptionedBox(Canvas& canvas, Rect& column, std::string_view caption, float height);

/// These two take as much of the top of `column` as they need.
void drawSections(Canvas& canvas, Rect column, std::span<const Stat> sections);
void drawPieceCounts(Canvas& canvas, Rect column, const Ruleset& rules,
                     std::span<const int> counts);

/// The first is over the middle of the well, and the others follow to its right.
void drawPreviewsAbove(Canvas& canvas, const Rect& strip, const Ruleset& rules,
                       std::span<const QueuedPiece> previews, float cell);

/// Hold and the first previews side by side, in `area`, over a `well` that has no room beside it.
void drawQueueStrip(Canvas& canvas, Rect area, const Rect& well, const Engine& engine,
                    std::size_t mostPreviews);

} // namespace kickwell::app
