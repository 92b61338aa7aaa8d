#pragma once

#include "engine/board.hpp"

namespace kickwell::app {

/// Fills or empties each cell on the line between two, so that a quick stroke leaves no gaps.
/// Blocks that are there already keep their colour.
void paintLine(Board& board, Point from, Point to, bool fills);

/// Fills the row of a cell, and empties that cell.
void paintRowRound(Board& board, Point hole);

} // namespace kickwell::app
