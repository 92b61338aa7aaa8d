#pragma once

#include "scenario/scenario.hpp"

// The steps of a scenario, as they are read, written and played.
namespace kickwell {

/// Without `rules`, a step that needs them is passed over.
[[nodiscard]] std::optional<ScenarioStep> readStep(const Ruleset* rules, const json::Field& field);

[[nodiscard]] json::Value toJson(const ScenarioStep& step, const Ruleset& rules);

/// All of a step that takes no time. Throws `json::Error` if it puts a piece where there is no
/// room.
void performAtOnce(Engine& engine, const ScenarioStep& step);

} // namespace kickwell
