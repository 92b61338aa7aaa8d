#pragma once

#include "engine/board.hpp"
#include "engine/random.hpp"
#include "engine/ruleset.hpp"

namespace kickwell::test {

/// Rules that nobody would write: any board, shapes in several parts, and kicks of every kind.
[[nodiscard]] Ruleset randomRules(Random& random);

/// A stack of this height with caves and overhangs, and no full row.
[[nodiscard]] Bitboard randomStack(const BoardSize& size, int height, Random& random);

} // namespace kickwell::test
