#pragma once

#include "base/cancel.hpp"
#include "engine/ruleset.hpp"

#include <array>

namespace kickwell::movegen {

/// When a search may skip the way down from the spawn, and start from everywhere above the stack.
/// That is only so for some tables, so it is proved for each piece when its rules are loaded.
struct Sky {
    int tallestStack = -1;        ///< Over stacks up to this height, the whole sky can be reached.
    int rows = 1;                 ///< Turns from higher above the stack than this find nothing new.
    std::array<bool, 4> states{}; ///< Those that the piece can turn to.
};

/// With `spins`, it matters how a place is reached, and not only whether.
[[nodiscard]] Sky skyOf(const Ruleset& rules, PieceId id, bool spins, CancelToken cancel);

} // namespace kickwell::movegen
