#include "search/perft.hpp"

#include "cli/command.hpp"
#include "cli/progress_line.hpp"
#include "os/terminal.hpp"
#include "rules/defaults.hpp"
#include "rules/ruleset_loader.hpp"
#include "scenario/notation.hpp"

#include <iostream>
#include <stdexcept>

namespace kickwell::cli {
namespace {

/// Far more than could ever be counted, and few enough to recurse over.
constexpr std::size_t longestPerftQueue = 100;

struct PerftArguments {
    std::string rules = defaults().rules;
    std::string queue;
};

ExitStatus runPerft(const PerftArguments& arguments) {
    const auto rules = RulesetLoader{}.ruleset(arguments.rules).rules;
    const std::vector<PieceId> queue = parseQueue(*rules, arguments.queue);
    if (queue.empty() || queue.size() > longestPerftQueue)
        throw std::invalid_argument("the queue must have from 1 to " +
                                    std::to_string(longestPerftQueue) + " pieces");

    const std::atomic<bool>& interrupted = os::catchInterrupt();
    std::optional<std::uint64_t> count;
    {
        ProgressLine line;
        count = perft(MoveGenerator{*rules}, queue, [&](double done) {
            if (line.isDue()) line.show("Counting: " + ProgressLine::percent(done));
            return !interrupted;
        });
    }
    if (!count) throw std::runtime_error("interrupted before the count was complete");
    std::cout << *count << '\n';
    return ExitStatus::Success;
}

void definePerft(Command& program) {
    const auto arguments = std::make_shared<PerftArguments>();
    Command command = program.subcommand("perft", "Count the ways to place a queue of pieces");
    command.option("--rules", arguments->rules, "A ruleset's name or path");
    command.required("QUEUE", arguments->queue, "Pieces in order, as TIO or I3,V,I3");
    command.onRun([arguments] { return runPerft(*arguments); });
}

const Registration perftRegistration{definePerft};

} // namespace
} // namespace kickwell::cli
