#include "scenario/notation.hpp"
#include "scenario/scenario.hpp"

namespace kickwell {
namespace {

json::Value firstPieceToJson(const Ruleset& rules, const Piece& piece) {
    const Point corner = piece.at + rules.shapeOf(piece).low;
    return json::Value::object({{"name", pieceName(rules, piece.id)},
                                {"state", stateNames[piece.state]},
                                {"at", json::Value::array({corner.x, corner.y})}});
}

json::Value scenarioHandlingToJson(const Handling& handling) {
    const auto text = [](std::chrono::microseconds time) {
        return json::Duration{{time.count() * (json::Decimal::scale / 1000)}}.text();
    };
    return json::Value::object({{"das", text(handling.das)}, {"arr", text(handling.arr)}});
}

} // namespace

std::string ScenarioStep::text() const {
    std::string name{nameOf(action)};
    switch (kind) {
    case Kind::Tap: break;
    case Kind::Press: return '+' + name;
    case Kind::Release: return '-' + name;
    case Kind::Down: return "down";
    case Kind::Drop: return "drop";
    case Kind::Lock: return "lock";
    case Kind::Wait: return "wait " + time.text();
    }
    return name;
}

json::Value toJson(const Scenario& scenario) {
    const Ruleset& rules = *scenario.rules;
    const Position& position = scenario.position;
    const EngineOptions& options = scenario.options;
    json::Value document = json::Value::object({{"format", 1}});
    if (!scenario.name.empty()) document.set("name", scenario.name);
    if (!scenario.rulesReference.empty()) document.set("rules", scenario.rulesReference);
    if (options.seed != 0) document.set("seed", options.seed);
    if (options.level) document.set("level", *options.level);
    if (position.board) document.set("board", json::Value::arrayOf(gridOf(rules, *position.board)));
    if (!position.queue.empty()) document.set("queue", namesToJson(rules, position.queue));
    if (position.hold) document.set("hold", pieceName(rules, *position.hold));
    if (position.piece) document.set("piece", firstPieceToJson(rules, *position.piece));
    if (options.handling.das != Handling{}.das || options.handling.arr != Handling{}.arr)
        document.set("handling", scenarioHandlingToJson(options.handling));
    json::Value& steps = document.set("do", json::Value::array());
    for (const ScenarioStep& step : scenario.steps) steps.push(step.text());
    if (!scenario.expect.isNull()) document.set("expect", scenario.expect);
    return document;
}

} // namespace kickwell
