#pragma once

#include "app/render/blocks.hpp"

// The well itself: its floor, grid and walls.
namespace kickwell::app {

/// What the walls of a well tell.
struct Rim {
    float alarm = 0;    ///< From 0 to 1.
    float progress = 0; ///< Towards the goal, from 0 to 1: how far up they are lit.
    Color color;        ///< Of that light.
    float charge = 0;   ///< From 0 to 1: how much of it a chain spreads over all of them.
};

void drawWell(Canvas& canvas, const BoardLayout& layout, const Rim& rim);

/// A dashed line over so many rows, if it falls inside the well.
void drawGoalLine(Canvas& canvas, const BoardLayout& layout, std::int64_t rows, float opacity);

/// The theme's line round the stack, if it has one, from rows of bits with the bottom one first.
void drawStackOutline(Canvas& canvas, const BoardLayout& layout,
                      std::span<const Bitboard::Row> rows);

} // namespace kickwell::app
