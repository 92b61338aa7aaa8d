#pragma once

#include "scenario/puzzles/puzzle.hpp"

namespace kickwell {

/// Finds the keys for each placement of a solution, and plays them with the clock running.
[[nodiscard]] bool addKeys(const std::shared_ptr<const Ruleset>& rules, Puzzle& puzzle,
                           CancelToken cancel = {});

/// Whether a path rotates the piece after lowering it.
[[nodiscard]] bool rotatesInStack(const Path& path);

[[nodiscard]] int difficultyOf(const Solution& solution);

} // namespace kickwell
