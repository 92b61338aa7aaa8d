#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "cli/progress_line.hpp"
#include "fumen/position.hpp"
#include "match/notation.hpp"
#include "os/terminal.hpp"
#include "rules/defaults.hpp"
#include "scenario/solution_steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <stdexcept>

namespace kickwell::cli {
namespace {

struct SolveArguments {
    std::string rules = defaults().rules;
    std::string fumen;
    std::string queue;
    std::string file;
    bool all = false;
    bool json = false;
};

Scenario puzzleOf(const SolveArguments& arguments) {
    Scenario puzzle{.rules = RulesetLoader{}.ruleset(arguments.rules).rules};
    if (!arguments.fumen.empty()) {
        puzzle.position = fumen::toPosition(*puzzle.rules, fumen::decode(arguments.fumen).front());
    } else if (!arguments.file.empty() || arguments.queue.empty()) {
        const InputFile input = readInputFile(arguments.file, ScenarioLimits::file);
        puzzle = ScenarioReader{puzzle.rules, input.folder}.read(
            json::parse(input.bytes, input.name, ScenarioLimits::file));
    }
    if (!arguments.queue.empty())
        puzzle.position.queue = parseQueue(*puzzle.rules, arguments.queue);
    if (!arguments.fumen.empty() && puzzle.position.queue.empty())
        throw std::invalid_argument("this fumen has no pieces to play; give them with --queue");
    return puzzle;
}

SolveResult solveWithProgress(const Scenario& puzzle, bool all) {
    ProgressLine line;
    SolveOptions options{.all = all, .cancel = CancelToken{os::catchInterrupt()}};
    options.onProgress = [&](int rows, double done) {
        line.show(fmt::format("Solving for {rows} rows: {percent:.1f}%", fmt::arg("rows", rows),
                              fmt::arg("percent", done * 100)));
    };
    // Without a queue of its own, a scenario is solved with the previews that its seed deals.
    const Position& position = puzzle.position;
    if (!position.queue.empty() || position.piece)
        options.knownPieces = position.queue.size() + (position.piece ? 1 : 0);
    return findPerfectClears(MoveGenerator{*puzzle.rules, options.cancel},
                             startFrom(puzzle.rules, position, puzzle.options), options);
}

/// Whether "none" would mislead: the pieces fit, and only playing them fails.
bool isUnplayable(const SolveResult& result) {
    return result.solutions.empty() && result.hasUnplayable;
}

std::vector<std::string> stepTextsOf(const Ruleset& rules, const SolutionStep& piece) {
    std::vector<std::string> texts;
    for (const ScenarioStep& step : scenarioStepsOf(rules, piece)) texts.push_back(step.text());
    return texts;
}

void printSolutionsAsJson(const Ruleset& rules, const SolveResult& result) {
    json::Value list = json::Value::array();
    for (const Solution& solution : result.solutions) {
        json::Value steps = json::Value::array();
        for (const SolutionStep& piece : solution)
            for (const std::string& text : stepTextsOf(rules, piece)) steps.push(text);
        list.push(json::Value::object({{"do", steps}}));
    }
    json::Value answer = json::Value::object({{"solutions", list}});
    if (isUnplayable(result)) answer.set("unplayable", true);
    std::cout << json::toCompact(answer) << '\n';
}

void printSolutionsAsText(const Ruleset& rules, const SolveResult& result) {
    if (result.solutions.empty()) std::cout << "No perfect clear found.\n";
    if (isUnplayable(result))
        std::cout << "The pieces fit, but cannot be played there at 30 presses a second: gravity, "
                     "the lock delay or a top-out stops them.\n";
    int number = 0;
    for (const Solution& solution : result.solutions) {
        std::cout << fmt::format("Solution {number}\n", fmt::arg("number", ++number));
        for (const SolutionStep& piece : solution)
            std::cout << fmt::format("  {piece}: {steps}\n",
                                     fmt::arg("piece", rules.typeOf(piece.placement.piece).name),
                                     fmt::arg("steps", fmt::join(stepTextsOf(rules, piece), " ")));
    }
}

ExitStatus runSolve(const SolveArguments& arguments) {
    if (!arguments.fumen.empty() && !arguments.file.empty()) {
        std::cerr << "kickwell: error: give --fumen or a FILE, not both\n";
        return ExitStatus::WrongUsage;
    }
    const Scenario puzzle = puzzleOf(arguments);
    const SolveResult result = solveWithProgress(puzzle, arguments.all);
    if (result.complete || !result.solutions.empty())
        (arguments.json ? printSolutionsAsJson : printSolutionsAsText)(*puzzle.rules, result);
    if (!result.complete) throw std::runtime_error("interrupted before the search was complete");
    return ExitStatus::Success;
}

void defineSolve(Command& program) {
    const auto arguments = std::make_shared<SolveArguments>();
    Command command = program.subcommand("solve", "Find a perfect clear");
    command.option("--rules", arguments->rules, "The ruleset, unless the scenario names one");
    command.option("--fumen", arguments->fumen, "A fumen whose first page is the position");
    command.option("--queue", arguments->queue, "The pieces to play, as TIO or I3,V,I3");
    command.flag("--all", arguments->all, "Find every solution");
    command.flag("--json", arguments->json,
                 R"(Print each solution as the "do" steps of a scenario)");
    command.option("FILE", arguments->file,
                   "A scenario, or - for standard input; --queue alone means an empty board");
    command.onRun([arguments] { return runSolve(*arguments); });
}

const Registration solveRegistration{defineSolve};

} // namespace
} // namespace kickwell::cli
