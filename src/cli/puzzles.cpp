#include "base/text.hpp"
#include "cli/command.hpp"
#include "rules/defaults.hpp"
#include "scenario/puzzles/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace kickwell::cli {
namespace {

struct PuzzleArguments {
    std::string rules = defaults().rules;
    std::string kind;
    int count = PuzzleRequest{}.count;
    std::optional<std::uint64_t> seed;
};

std::optional<PuzzleKind> puzzleKindNamed(const std::string& name) {
    if (name.empty()) return std::nullopt;
    const std::vector<std::string> names(puzzleKindNames.begin(), puzzleKindNames.end());
    const auto found =
        std::ranges::find_if(names, [&](const auto& known) { return sameKeyword(known, name); });
    if (found == names.end()) throw std::invalid_argument(unknownName("kind", name, names));
    return static_cast<PuzzleKind>(found - names.begin());
}

ExitStatus runPuzzles(const PuzzleArguments& arguments) {
    const RulesetLoader loader;
    const LoadedRuleset rules = loader.ruleset(arguments.rules);
    const std::vector<Puzzle> puzzles =
        findPuzzles(rules, {.count = arguments.count,
                            .seed = arguments.seed.value_or(0),
                            .only = puzzleKindNamed(arguments.kind)});
    if (puzzles.empty())
        throw std::runtime_error(fmt::format("{rules} seems to allow no such puzzle",
                                             fmt::arg("rules", inQuotes(rules.rules->name))));
    if (std::ssize(puzzles) < arguments.count)
        std::cerr << fmt::format("Only {found} of {count} puzzles could be found.\n",
                                 fmt::arg("found", puzzles.size()),
                                 fmt::arg("count", arguments.count));

    json::Value mode = puzzleMode(*rules.rules, puzzles);
    nameRulesIn(mode, loader, rules);
    std::cout << json::toPretty(mode);
    return ExitStatus::Success;
}

void definePuzzles(Command& program) {
    const auto arguments = std::make_shared<PuzzleArguments>();
    Command command = program.subcommand("puzzles", "Print a mode of puzzles for any ruleset");
    command.option("--rules", arguments->rules, "A ruleset's name or path");
    command.option("--count", arguments->count, 1, PuzzleRequest::mostPuzzles, "How many");
    command.option("--seed", arguments->seed, "The same seed gives the same puzzles");
    command.option("--kind", arguments->kind, "Only one of: spin, kick, perfect-clear, tuck");
    command.onRun([arguments] { return runPuzzles(*arguments); });
}

const Registration puzzlesRegistration{definePuzzles};

} // namespace
} // namespace kickwell::cli
