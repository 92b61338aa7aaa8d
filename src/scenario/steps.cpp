#include "scenario/steps.hpp"

#include "base/text.hpp"
#include "match/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace kickwell {
namespace {

using StepKind = ScenarioStep::Kind;

constexpr double longestWaitMilliseconds =
    std::chrono::duration<double, std::milli>{ScenarioLimits::clock}.count();

struct FixedStep {
    ScenarioStep step;
    std::string text = step.text();
};

/// Every step that takes no amount.
const std::vector<FixedStep>& fixedSteps() {
    static const std::vector<FixedStep> all = [] {
        std::vector<FixedStep> steps{{{StepKind::Down}}, {{StepKind::Drop}}, {{StepKind::Lock}}};
        for (const StepKind kind : {StepKind::Tap, StepKind::Press, StepKind::Release}) {
            for (std::size_t index = 0; index < actionNames.size(); ++index) {
                const auto action = static_cast<Action>(index);
                const bool isOnlyHeld = action == Action::SoftDrop || action == Action::SonicDrop;
                if (kind != StepKind::Tap || !isOnlyHeld) steps.push_back({{kind, action}});
            }
        }
        return steps;
    }();
    return all;
}

std::optional<ScenarioStep> findFixedStep(std::string_view text) {
    // Keywords match whatever their hyphens, but here a leading one is a release.
    const auto found = std::ranges::find_if(fixedSteps(), [&](const FixedStep& fixed) {
        return text.starts_with('-') == (fixed.step.kind == StepKind::Release) &&
               sameKeyword(fixed.text, text);
    });
    return found == fixedSteps().end() ? std::nullopt : std::optional{found->step};
}

std::optional<ScenarioStep> readWait(const json::Field& field, std::string_view length) {
    json::Value value{length};
    value.setPlace(field.value().place());
    const auto time = json::Field{value, field.diagnostics()}.duration(longestWaitMilliseconds);
    if (!time) return std::nullopt;
    return ScenarioStep{.kind = StepKind::Wait, .time = *time};
}

std::optional<ScenarioStep> readGarbageStep(const json::Field& field, std::string_view amount) {
    int rows = -1;
    const char* const start = std::to_address(amount.begin());
    const char* const end = start + amount.size();
    if (std::from_chars(start, end, rows).ptr == end && rows >= 0 &&
        rows <= ScenarioLimits::garbageRows)
        return ScenarioStep{.kind = StepKind::Garbage, .rows = rows};
    field.error(
        fmt::format(R"(garbage takes a number of rows from 0 to {limit}, as in "garbage 3")",
                    fmt::arg("limit", ScenarioLimits::garbageRows)));
    return std::nullopt;
}

ScenarioStep readReplacement(const Ruleset& rules, const json::Field& field) {
    ScenarioStep step{.kind = StepKind::Replace};
    field.object([&](json::Object& keys) {
        if (!keys["board"] && !keys["piece"])
            field.error(R"(this step replaces nothing; give it a "board", a "piece" or both)");
        const std::optional<Board> board = readBoard(rules, keys["board"]);
        if (board) step.board = gridOf(rules, *board);
        step.piece = readPiece(rules, board.value_or(Board{rules.board}), keys["piece"]);
        step.place = keys["piece"].value().place();
    });
    return step;
}

void refuseStep(const json::Field& field, std::string_view text) {
    if (const auto press = findFixedStep(fmt::format("+{}", text))) {
        field.error(fmt::format(
            "{key} is a key to hold; press it with {press}, wait, and release it with {release}",
            fmt::arg("key", inQuotes(text)), fmt::arg("press", inQuotes(press->text())),
            fmt::arg("release", inQuotes(ScenarioStep{StepKind::Release, press->action}.text()))));
        return;
    }
    std::vector<std::string> names;
    for (const FixedStep& fixed : fixedSteps()) names.push_back(fixed.text);
    names.insert(names.end(), {"wait 500ms", "garbage 3"});
    field.error(unknownName("step", text, names));
}

} // namespace

std::string ScenarioStep::text() const {
    switch (kind) {
    case Kind::Tap: return std::string{nameOf(action)};
    case Kind::Press: return fmt::format("+{}", nameOf(action));
    case Kind::Release: return fmt::format("-{}", nameOf(action));
    case Kind::Down: return "down";
    case Kind::Drop: return "drop";
    case Kind::Lock: return "lock";
    case Kind::Wait: return fmt::format("wait {}", time.text());
    case Kind::Garbage: return fmt::format("garbage {}", rows);
    case Kind::Replace: break;
    }
    return {};
}

std::optional<ScenarioStep> readStep(const Ruleset* rules, const json::Field& field) {
    constexpr std::string_view wait = "wait";
    constexpr std::string_view garbage = "garbage";
    if (!field) return std::nullopt;
    if (field.value().isObject())
        return rules != nullptr ? std::optional{readReplacement(*rules, field)} : std::nullopt;
    if (!field.value().isString() && !field.value().isNumber()) {
        field.expected(R"(a step such as "cw", "+left" or "wait 500ms")");
        return std::nullopt;
    }
    const std::string_view text = trimmed(field.value().text());
    const std::string lower = lowerCase(text);
    if (lower.starts_with(wait)) return readWait(field, trimmed(text.substr(wait.size())));
    if (lower.starts_with(garbage))
        return readGarbageStep(field, trimmed(text.substr(garbage.size())));
    std::optional<ScenarioStep> step = findFixedStep(text);
    if (!step) refuseStep(field, text);
    return step;
}

json::Value toJson(const ScenarioStep& step, const Ruleset& rules) {
    if (step.kind != StepKind::Replace) return step.text();
    json::Value object = json::Value::object();
    if (step.board) object.set("board", json::Value::arrayOf(*step.board));
    if (step.piece) object.set("piece", pieceToJson(rules, *step.piece));
    return object;
}

} // namespace kickwell
