#pragma once

#include "engine/board.hpp"
#include "match/mode.hpp"

namespace kickwell {

/// How many rows of the mode's "board" a board of this size takes.
[[nodiscard]] int stackRowsKept(const Mode& mode, const BoardSize& size);

/// How many rows of the mode's "garbage" are kept on a board of this size.
[[nodiscard]] int garbageRowsKept(const ModeGarbage& garbage, const BoardSize& size);

/// The mode's "board", on a board of this size.
[[nodiscard]] Board startingStack(const Mode& mode, const BoardSize& size);

} // namespace kickwell
