#pragma once

#include "scenario/scenario.hpp"

// The steps of a scenario, as they are read and written.
namespace kickwell {

/// Without `rules`, a step that needs them is passed over.
[[nodiscard]] std::optional<ScenarioStep> readStep(const Ruleset* rules, const json::Field& field);

[[nodiscard]] json::Value toJson(const ScenarioStep& step, const Ruleset& rules);

} // namespace kickwell
