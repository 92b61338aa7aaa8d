#pragma once

#include "scenario/scenario.hpp"
#include "search/solver/solver.hpp"

namespace kickwell {

/// The steps with which a scenario plays one piece of a solution, from its hold to its lock.
[[nodiscard]] std::vector<ScenarioStep> scenarioStepsOf(const Ruleset& rules,
                                                        const SolutionStep& piece);

/// The steps of a whole solution, as a stage's "solution" lists them.
[[nodiscard]] json::Value stepsToJson(const Ruleset& rules, const Solution& solution);

} // namespace kickwell
