#include "search/perft.hpp"

#include "cli/command.hpp"
#include "cli/progress_line.hpp"
#include "match/notation.hpp"
#include "os/terminal.hpp"
#include "rules/defaults.hpp"
#include "rules/ruleset_loader.hpp"

#include <fmt/format.h>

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

std::uint64_t countWithProgress(const Ruleset& rules, std::span<const PieceId> queue) {
    const CancelToken cancel{os::catchInterrupt()};
    ProgressLine line;
    try {
        return perft(MoveGenerator{rules, cancel}, queue, cancel, [&](double done) {
            if (line.isDue())
                line.show(fmt::format("Counting: {percent:.1f}%", fmt::arg("percent", done * 100)));
        });
    } catch (const Cancelled&) {
        throw std::runtime_error("interrupted before the count was complete");
    }
}

ExitStatus runPerft(const PerftArguments& arguments) {
    const auto rules = RulesetLoader{}.ruleset(arguments.rules).rules;
    const std::vector<PieceId> queue = parseQueue(*rules, arguments.queue);
    if (queue.empty() || queue.size() > longestPerftQueue)
        throw std::invalid_argument(fmt::format("the queue must have from 1 to {most} pieces",
                                                fmt::arg("most", longestPerftQueue)));
    std::cout << countWithProgress(*rules, queue) << '\n';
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
