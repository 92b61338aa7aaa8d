#include "scenario/solution_steps.hpp"

namespace kickwell {

std::vector<ScenarioStep> scenarioStepsOf(const Ruleset& rules, const SolutionStep& piece) {
    using Kind = ScenarioStep::Kind;
    std::vector<ScenarioStep> steps;
    if (piece.hold) steps.push_back({Kind::Tap, Action::Hold});
    for (const Move move : piece.path) {
        if (const std::optional<Action> action = actionOf(move))
            steps.push_back({Kind::Tap, *action});
        else
            steps.push_back({move == Move::Down ? Kind::Down : Kind::Drop});
    }
    // Either way of locking drops the piece first.
    if (!steps.empty() && steps.back().kind == Kind::Drop) steps.pop_back();
    steps.push_back({rules.hardDrop ? Kind::Tap : Kind::Lock, Action::HardDrop});
    return steps;
}

json::Value stepsToJson(const Ruleset& rules, const Solution& solution) {
    json::Value steps = json::Value::array();
    for (const SolutionStep& piece : solution)
        for (const ScenarioStep& step : scenarioStepsOf(rules, piece)) steps.push(step.text());
    return steps;
}

} // namespace kickwell
