#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "cli/progress_line.hpp"
#include "fumen/position.hpp"
#include "os/terminal.hpp"
#include "rules/defaults.hpp"
#include "scenario/notation.hpp"
#include "scenario/solution_steps.hpp"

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
    SolveOptions options{.all = all, .cancel = &os::catchInterrupt()};
    options.onProgress = [&](int rows, double done) {
        line.show("Solving for " + std::to_string(rows) + " rows: " + ProgressLine::percent(done));
    };
    // Without a queue of its own, a scenario is solved with the previews that its seed deals.
    const Position& position = puzzle.position;
    if (!position.queue.empty() || position.piece)
        options.knownPieces = position.queue.size() + (position.piece ? 1 : 0);
    return findPerfectClears(MoveGenerator{*puzzle.rules},
                             startFrom(puzzle.rules, position, puzzle.options), options);
}

void printSolutionsAsJson(const Ruleset& rules, const std::vector<Solution>& solutions) {
    json::Value list = json::Value::array();
    for (const Solution& solution : solutions) {
        json::Value steps = json::Value::array();
        for (const SolutionStep& piece : solution)
            for (const ScenarioStep& step : scenarioStepsOf(rules, piece)) steps.push(step.text());
        list.push(json::Value::object({{"do", steps}}));
    }
    std::cout << json::toCompact(json::Value::object({{"solutions", list}})) << '\n';
}

void printSolutionsAsText(const Ruleset& rules, const std::vector<Solution>& solutions) {
    if (solutions.empty()) std::cout << "No perfect clear found.\n";
    int number = 0;
    for (const Solution& solution : solutions) {
        std::cout << "Solution " << ++number << '\n';
        for (const SolutionStep& piece : solution) {
            std::cout << "  " << rules.typeOf(piece.placement.piece).name << ':';
            for (const ScenarioStep& step : scenarioStepsOf(rules, piece))
                std::cout << ' ' << step.text();
            std::cout << '\n';
        }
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
        (arguments.json ? printSolutionsAsJson : printSolutionsAsText)(*puzzle.rules,
                                                                       result.solutions);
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
