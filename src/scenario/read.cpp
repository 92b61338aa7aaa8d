#include "base/text.hpp"
#include "match/notation.hpp"
#include "match/starting_stack.hpp"
#include "rules/time_fields.hpp"
#include "scenario/steps.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

constexpr double longestHandlingMilliseconds = 60'000;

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
    position.queue = readQueue(rules, root["queue"]);
    position.hold = readPieceName(rules, root["hold"]);
    if (!position.board && scenario.mode)
        position.board = startingStack(*scenario.mode, rules.board);
    position.piece = readPiece(rules, position.board.value_or(Board{rules.board}), root["piece"]);
    root["handling"].object([&](json::Object& handling) {
        readScenarioHandling(rules.clock, handling, scenario.options.handling);
    });
}

/// Reading a pipe or a device could wait for ever, so only the command line may name one.
bool refusesToOpen(const json::Field& field, const std::optional<Location>& location) {
    std::error_code missing;
    if (!location || location->shipped || !std::filesystem::is_other(location->path, missing))
        return false;
    field.error(fmt::format("{path} is not an ordinary file; give a name, or the path of a file",
                            fmt::arg("path", inQuotes(field.value().text()))));
    return true;
}

} // namespace

ScenarioReader::ScenarioReader(std::shared_ptr<const Ruleset> defaultRules,
                               std::filesystem::path folder, GameLoader loader)
    : defaultRules_(std::move(defaultRules)), folder_(std::move(folder)),
      loader_(std::move(loader)) {}

void ScenarioReader::preferRules(LoadedRuleset rules) {
    defaultRules_ = rules.rules;
    preferredRules_ = std::move(rules);
    rulesOfModes_.clear();
}

Scenario ScenarioReader::read(const json::Value& document) {
    Scenario scenario{.place = document.place()};
    json::Diagnostics diagnostics;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        root["name"].read(scenario.name);
        readRulesAndMode(root, scenario);
        if (scenario.rules)
            readSituation(root, scenario);
        else
            root.allowOtherKeys();
        for (const json::Field& item : root["do"].items())
            if (const auto step = readStep(scenario.rules.get(), item))
                scenario.steps.push_back(*step);
        root["expect"].object([](json::Object& expect) { expect.allowOtherKeys(); });
        scenario.expect = root["expect"].value();
    });
    diagnostics.throwIfErrors();
    return scenario;
}

void ScenarioReader::readRulesAndMode(json::Object& root, Scenario& scenario) {
    scenario.rulesReference = root["rules"].value().text();
    scenario.modeReference = root["mode"].value().text();
    const LoadedRuleset* named = rulesNamedBy(root["rules"]);
    const LoadedMode* const mode = modeNamedBy(root["mode"]);
    if ((root["rules"] && named == nullptr) || (root["mode"] && mode == nullptr)) return;
    if (mode == nullptr) {
        scenario.rules = named != nullptr ? named->rules : defaultRules_;
        return;
    }

    if (named == nullptr && preferredRules_) named = &*preferredRules_;
    const auto [entry, isNew] = rulesOfModes_.try_emplace({mode, named});
    LoadedRuleset& laid = entry->second.rules;
    if (isNew) laid = named != nullptr ? withRulesOf(*mode, *named) : loader_.tryRulesFor(*mode);
    if (isNew && laid.rules)
        entry->second.mode = std::make_shared<const Mode>(modeUnder(*mode, laid));
    scenario.mode = entry->second.mode;
    scenario.rules = laid.rules;
    if (laid.rules) return;
    root["mode"].error(fmt::format("the rules of the mode {mode} cannot be used",
                                   fmt::arg("mode", inQuotes(scenario.modeReference))));
    root.field().diagnostics().append(laid.diagnostics);
}

const LoadedRuleset* ScenarioReader::rulesNamedBy(const json::Field& field) {
    const auto reference = field.string();
    if (!reference) return nullptr;
    if (!rulesets_.contains(*reference)) {
        if (refusesToOpen(field, loader_.rulesetCatalog().find(*reference, folder_)))
            return nullptr;
        rulesets_.emplace(*reference, loader_.tryRuleset(*reference, folder_));
    }
    const LoadedRuleset& loaded = rulesets_.at(*reference);
    if (loaded.rules) return &loaded;
    field.error(
        fmt::format("the ruleset {name} cannot be used", fmt::arg("name", inQuotes(*reference))));
    field.diagnostics().append(loaded.diagnostics);
    return nullptr;
}

const LoadedMode* ScenarioReader::modeNamedBy(const json::Field& field) {
    const auto reference = field.string();
    if (!reference) return nullptr;
    if (!modes_.contains(*reference)) {
        if (refusesToOpen(field, loader_.modeCatalog().find(*reference, folder_))) return nullptr;
        modes_.emplace(*reference, loader_.tryMode(*reference, folder_));
    }
    const LoadedMode& loaded = modes_.at(*reference);
    if (loaded.mode) return &loaded;
    field.error(
        fmt::format("the mode {name} cannot be used", fmt::arg("name", inQuotes(*reference))));
    field.diagnostics().append(loaded.diagnostics);
    return nullptr;
}

} // namespace kickwell
