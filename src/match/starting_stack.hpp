#pragma once

#include "engine/board.hpp"
#include "engine/mode.hpp"

namespace kickwell {

/// The mode's "board", on a board of this size.
[[nodiscard]] Board startingStack(const Mode& mode, const BoardSize& size);

} // namespace kickwell
