#include "base/path_text.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "rules/defaults.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <tuple>

namespace kickwell::cli {
namespace {

struct SimArguments {
    std::string rules;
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
    std::cout << json::toCompact(result) << '\n' << std::flush;
    std::cerr << diagnostics.text();
    return !diagnostics.hasErrors();
}

ExitStatus simulateStream(ScenarioReader& reader, std::istream& input, const std::string& name) {
    bool passed = true;
    bool isEmpty = true;
    streamScenarios(
        input, name,
        [&](const std::vector<json::Value>& documents, const json::Diagnostics& syntax) {
            for (const json::Value& document : documents) passed &= simulateOne(reader, document);
            std::cerr << syntax.text();
            passed &= !syntax.hasErrors();
            isEmpty &= documents.empty() && syntax.empty();
        });
    if (isEmpty)
        std::cerr << fmt::format("{file}: warning: there is no scenario here\n",
                                 fmt::arg("file", printable(name)));
    return passed ? ExitStatus::Success : ExitStatus::Refused;
}

ExitStatus simulateAll(const SimArguments& arguments) {
    const GameLoader loader;
    const LoadedRuleset rules =
        loader.ruleset(arguments.rules.empty() ? defaults().rules : arguments.rules);
    const std::filesystem::path path = textPath(arguments.file);
    ScenarioReader reader{rules.rules, path.parent_path(), loader};
    if (!arguments.rules.empty()) reader.preferRules(rules);
    if (arguments.file.empty() || arguments.file == "-")
        return simulateStream(reader, std::cin, "<stdin>");

    std::ifstream file{path, std::ios::binary};
    file.peek();
    // Reading it the usual way says what is wrong with it.
    if (file.fail()) std::ignore = readInputFile(arguments.file, ScenarioLimits::file);
    return simulateStream(reader, file, arguments.file);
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
