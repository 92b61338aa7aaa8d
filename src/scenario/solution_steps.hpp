#pragma once

#include "scenario/scenario.hpp"
#include "search/solver/solver.hpp"

namespace kickwell {

/// The steps with which a scenario plays one piece of a solution, from its hold to its lock.
[[nodiscard]] std::vector<ScenarioStep> scenarioStepsOf(const Ruleset& rules,
                                                        const SolutionStep& piece);

} // namespace kickwell
