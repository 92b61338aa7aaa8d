#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "rules/defaults.hpp"
#include "scenario/scenario.hpp"

#include <algorithm>
#include <iostream>

namespace kickwell::cli {
namespace {

struct SimArguments {
    std::string rules = defaults().rules;
    std::string file;
};

/// Stands in for the result, so that the lines still match the scenarios one for one.
json::Value refusalOf(const json::Value& document, const json::Diagnostics& diagnostics) {
    json::Value line = json::Value::object();
    if (document["name"].isString()) line.set("name", document["name"]);
    const auto first =
        std::ranges::find(diagnostics.all(), json::Severity::Error, &json::Diagnostic::severity);
    line.set("error", first->headline());
    return line;
}

/// Returns whether the scenario was played and met its expectation.
bool simulateOne(ScenarioReader& reader, const json::Value& document) {
    json::Diagnostics diagnostics;
    json::Value result;
    try {
        const Scenario scenario = reader.read(document);
        result = playScenario(scenario);
        checkExpectation(scenario.expect, result, diagnostics);
    } catch (const json::Error& error) {
        diagnostics = error.diagnostics();
        result = refusalOf(document, diagnostics);
    }
    std::cout << json::toCompact(result) << '\n';
    std::cerr << diagnostics.text();
    return !diagnostics.hasErrors();
}

ExitStatus simulateAll(const SimArguments& arguments) {
    const RulesetLoader loader;
    const auto defaultRules = loader.ruleset(arguments.rules).rules;
    const InputFile input = readInputFile(arguments.file, ScenarioLimits::file);
    ScenarioReader reader{defaultRules, input.folder, loader};

    json::Diagnostics syntax;
    const std::vector<json::Value> documents = parseScenarios(input.bytes, input.name, syntax);
    if (documents.empty() && syntax.empty())
        std::cerr << printable(input.name) << ": warning: there is no scenario here\n";
    bool passed = true;
    for (const json::Value& document : documents) passed &= simulateOne(reader, document);
    std::cerr << syntax.text();
    return passed && !syntax.hasErrors() ? ExitStatus::Success : ExitStatus::Refused;
}

void defineSim(Command& program) {
    const auto arguments = std::make_shared<SimArguments>();
    Command sim = program.subcommand("sim", "Play scenarios without a window");
    sim.option("--rules", arguments->rules, "The ruleset of scenarios that name none");
    sim.option("FILE", arguments->file, "Scenarios, one after another; standard input if left out");
    sim.onRun([arguments] { return simulateAll(*arguments); });
}

const Registration simRegistration{defineSim};

} // namespace
} // namespace kickwell::cli
