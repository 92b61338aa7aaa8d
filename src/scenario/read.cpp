#include "base/text.hpp"
#include "engine/movement.hpp"
#include "rules/time_fields.hpp"
#include "rules/turn_names.hpp"
#include "scenario/notation.hpp"
#include "scenario/scenario.hpp"

#include <algorithm>
#include <stdexcept>

namespace kickwell {
namespace {

using StepKind = ScenarioStep::Kind;

constexpr double longestWaitMilliseconds =
    std::chrono::duration<double, std::milli>{ScenarioLimits::clock}.count();
constexpr double longestHandlingMilliseconds = 60'000;

/// Every step but the waits.
std::vector<ScenarioStep> fixedSteps() {
    std::vector<ScenarioStep> steps{{StepKind::Down}, {StepKind::Drop}, {StepKind::Lock}};
    for (const StepKind kind : {StepKind::Tap, StepKind::Press, StepKind::Release}) {
        for (std::size_t index = 0; index < actionNames.size(); ++index) {
            const auto action = static_cast<Action>(index);
            const bool isOnlyHeld = action == Action::SoftDrop || action == Action::SonicDrop;
            if (kind != StepKind::Tap || !isOnlyHeld) steps.push_back({kind, action});
        }
    }
    return steps;
}

std::optional<ScenarioStep> findFixedStep(std::string_view text) {
    static const std::vector<ScenarioStep> steps = fixedSteps();
    // Keywords match whatever their hyphens, but here a leading one is a release.
    const auto found = std::ranges::find_if(steps, [&](const ScenarioStep& step) {
        return text.starts_with('-') == (step.kind == StepKind::Release) &&
               sameKeyword(step.text(), text);
    });
    return found == steps.end() ? std::nullopt : std::optional{*found};
}

std::optional<ScenarioStep> readWait(const json::Field& field, std::string_view length) {
    json::Value value{trimmed(length)};
    value.setPlace(field.value().place());
    const auto time = json::Field{value, field.diagnostics()}.duration(longestWaitMilliseconds);
    if (!time) return std::nullopt;
    return ScenarioStep{.kind = StepKind::Wait, .time = *time};
}

std::optional<ScenarioStep> readStep(const json::Field& field) {
    constexpr std::string_view wait = "wait";
    if (!field) return std::nullopt;
    if (!field.value().isString() && !field.value().isNumber()) {
        field.expected(R"(a step such as "cw", "+left" or "wait 500ms")");
        return std::nullopt;
    }
    const std::string_view text = trimmed(field.value().text());
    if (lowerCase(text).starts_with(wait)) return readWait(field, text.substr(wait.size()));
    if (const auto step = findFixedStep(text)) return step;
    if (const auto press = findFixedStep('+' + std::string(text))) {
        field.error(inQuotes(text) + " is a key to hold; press it with " + inQuotes(press->text()) +
                    ", wait, and release it with " +
                    inQuotes(ScenarioStep{StepKind::Release, press->action}.text()));
        return std::nullopt;
    }

    std::vector<std::string> names;
    for (const ScenarioStep& step : fixedSteps()) names.push_back(step.text());
    names.emplace_back("wait 500ms");
    field.error("unknown step " + inQuotes(text) + "; " + suggestion(text, names));
    return std::nullopt;
}

std::optional<PieceId> readPieceName(const Ruleset& rules, const json::Field& field) {
    const auto index = field.choice(pieceNamesOf(rules), "piece");
    return index ? std::optional{static_cast<PieceId>(*index)} : std::nullopt;
}

std::vector<PieceId> readScenarioQueue(const Ruleset& rules, const json::Field& field) {
    std::vector<PieceId> queue;
    if (field.value().isString()) {
        try {
            queue = parseQueue(rules, field.value().text());
        } catch (const std::invalid_argument& error) {
            field.error(error.what());
        }
        return queue;
    }
    for (const json::Field& item : field.items())
        if (const auto id = readPieceName(rules, item)) queue.push_back(*id);
    return queue;
}

std::optional<Point> readLowestCorner(const json::Field& field) {
    const std::vector<json::Field> parts = field.items(2, 2);
    if (parts.empty()) return std::nullopt;
    const auto x = parts[0].integer(0, limits::maxWidth - 1);
    const auto y = parts[1].integer(0, limits::maxRows - 1);
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

void checkPlace(const Ruleset& rules, const Board& board, const Piece& piece,
                const json::Field& field) {
    for (const Point cell : cellsOf(rules, piece)) {
        const std::string covers = "the piece would cover [" + std::to_string(cell.x) + ", " +
                                   std::to_string(cell.y) + "], which is ";
        if (!board.bits().contains(cell)) {
            field.error(covers + "outside the board; \"at\" is the lowest x and y of its cells");
            return;
        }
        // Rules that let a new piece overlap the stack allow it here too.
        if (board.at(cell) && rules.topOut.blockOut == TopOutRules::BlockOut::AtSpawn) {
            field.error(covers + "filled; move the piece, or empty that cell");
            return;
        }
    }
}

std::optional<Piece> readFirstPiece(const Ruleset& rules, const Board& board,
                                    json::Object& object) {
    const auto id = readPieceName(rules, object["name"].required());
    auto state = parseState(object["state"].value().text());
    if (!state) state = object["state"].choice({stateNames.begin(), stateNames.end()}, "state");
    const auto corner = readLowestCorner(object["at"]);
    if (!id) return std::nullopt;

    const PieceType& type = rules.pieces[*id];
    Piece piece{*id, static_cast<std::uint8_t>(state.value_or(0) % type.states.size())};
    const Shape& shape = rules.shapeOf(piece);
    piece.at = corner ? *corner - shape.low : shape.spawn;
    checkPlace(rules, board, piece, object.field());
    return piece;
}

void readScenarioHandling(const Clock& clock, json::Object& object, Handling& handling) {
    const auto read = [&](std::string_view key, std::chrono::microseconds& target) {
        if (const auto time = object[key].duration(longestHandlingMilliseconds))
            target = clock.timeOf(toTicks(*time, clock));
    };
    read("das", handling.das);
    read("arr", handling.arr);
}

void readSituation(json::Object& root, Scenario& scenario) {
    const Ruleset& rules = *scenario.rules;
    Position& position = scenario.position;
    root["seed"].read(scenario.options.seed);
    scenario.options.level = root["level"].integer(0, limits::maxLevel);
    position.board = readBoard(rules, root["board"]);
    position.queue = readScenarioQueue(rules, root["queue"]);
    position.hold = readPieceName(rules, root["hold"]);
    root["piece"].object([&](json::Object& piece) {
        position.piece = readFirstPiece(rules, position.board.value_or(Board{rules.board}), piece);
    });
    root["handling"].object([&](json::Object& handling) {
        readScenarioHandling(rules.clock, handling, scenario.options.handling);
    });
}

/// Reading one could wait for ever, so only the command line may name one.
bool isPipeOrDevice(const std::optional<Location>& location) {
    std::error_code missing;
    return location && !location->shipped && std::filesystem::is_other(location->path, missing);
}

} // namespace

ScenarioReader::ScenarioReader(std::shared_ptr<const Ruleset> defaultRules,
                               std::filesystem::path folder, RulesetLoader loader)
    : defaultRules_(std::move(defaultRules)), folder_(std::move(folder)),
      loader_(std::move(loader)) {}

Scenario ScenarioReader::read(const json::Value& document) {
    Scenario scenario{.place = document.place()};
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        root["name"].read(scenario.name);
        scenario.rulesReference = root["rules"].value().text();
        scenario.rules = rulesNamedBy(root["rules"]);
        if (scenario.rules)
            readSituation(root, scenario);
        else
            root.allowOtherKeys();
        for (const json::Field& item : root["do"].items())
            if (const auto step = readStep(item)) scenario.steps.push_back(*step);
        root["expect"].object([](json::Object& expect) { expect.allowOtherKeys(); });
        scenario.expect = root["expect"].value();
    });
    diagnostics.throwIfErrors();
    return scenario;
}

std::shared_ptr<const Ruleset> ScenarioReader::rulesNamedBy(const json::Field& field) {
    if (!field) return defaultRules_;
    const auto reference = field.string();
    if (!reference) return nullptr;
    if (!loaded_.contains(*reference)) {
        if (isPipeOrDevice(loader_.rulesetCatalog().find(*reference, folder_))) {
            field.error(inQuotes(*reference) + " is not an ordinary file; give a ruleset's "
                                               "name, or the path of its file");
            return nullptr;
        }
        loaded_.emplace(*reference, loader_.tryRuleset(*reference, folder_));
    }
    const LoadedRuleset& loaded = loaded_.at(*reference);
    if (!loaded.rules) {
        field.error("the ruleset " + inQuotes(*reference) + " cannot be used");
        field.diagnostics().append(loaded.diagnostics);
    }
    return loaded.rules;
}

} // namespace kickwell
