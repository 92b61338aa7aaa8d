#pragma once

#include "engine/board.hpp"

namespace kickwell::app {

/// Fills or, with no `block`, empties each cell on the line between two, so that a quick stroke
/// leaves no gaps. Grey does not paint over a colour.
void paintLine(Board& board, Point from, Point to, std::optional<Block> block);

/// Fills the gaps in the row of a cell, and empties that cell.
void paintRowRound(Board& board, Point hole);

} // namespace kickwell::app
