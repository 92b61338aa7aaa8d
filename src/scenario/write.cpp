#include "match/notation.hpp"
#include "scenario/steps.hpp"

namespace kickwell {
namespace {

json::Value scenarioHandlingToJson(const Handling& handling) {
    const auto text = [](std::chrono::microseconds time) {
        return json::Duration{{time.count() * (json::Decimal::scale / 1000)}}.text();
    };
    return json::Value::object({{"das", text(handling.das)}, {"arr", text(handling.arr)}});
}

} // namespace

json::Value toJson(const Scenario& scenario) {
    const Ruleset& rules = *scenario.rules;
    const Position& position = scenario.position;
    const EngineOptions& options = scenario.options;
    json::Value document = json::Value::object({{"format", 1}});
    if (!scenario.name.empty()) document.set("name", scenario.name);
    if (!scenario.rulesReference.empty()) document.set("rules", scenario.rulesReference);
    if (!scenario.modeReference.empty()) document.set("mode", scenario.modeReference);
    if (options.seed != 0) document.set("seed", options.seed);
    if (options.level) document.set("level", *options.level);
    if (position.board) document.set("board", json::Value::arrayOf(gridOf(rules, *position.board)));
    if (!position.queue.empty()) document.set("queue", namesToJson(rules, position.queue));
    if (position.hold) document.set("hold", pieceName(rules, *position.hold));
    if (position.piece) document.set("piece", pieceToJson(rules, *position.piece));
    if (options.handling.das != Handling{}.das || options.handling.arr != Handling{}.arr)
        document.set("handling", scenarioHandlingToJson(options.handling));
    json::Value& steps = document.set("do", json::Value::array());
    for (const ScenarioStep& step : scenario.steps) steps.push(toJson(step, rules));
    if (!scenario.expect.isNull()) document.set("expect", scenario.expect);
    return document;
}

} // namespace kickwell
