#pragma once

#include "engine/board.hpp"
#include "engine/random.hpp"
#include "engine/ruleset.hpp"

#include <string>
#include <vector>

namespace kickwell::test {

/// Rules that nobody would write: any board, shapes in several parts, kicks of every kind, and any
/// value of every described option but the top-level keys that are `leftOut`.
[[nodiscard]] Ruleset randomRules(Random& random, const std::vector<std::string>& leftOut = {});

/// A stack of this height with caves and overhangs, and no full row.
[[nodiscard]] Bitboard randomStack(const BoardSize& size, int height, Random& random);

} // namespace kickwell::test
