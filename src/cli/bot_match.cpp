#include "bot/bot_match.hpp"
#include "base/path_text.hpp"
#include "bot/bot_files.hpp"
#include "cli/command.hpp"
#include "cli/progress_line.hpp"
#include "os/terminal.hpp"
#include "rules/defaults.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

#include <iostream>

namespace kickwell::cli {
namespace {

constexpr int mostMatchPieces = 100'000'000;
constexpr int mostMatchRounds = 10'000;

struct BotMatchOptions {
    bot::MatchSetup setup;
    std::string rules = defaults().rules;
    std::string weights;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> against;
    int level = 0;
    bool json = false;
};

json::Value playBotMatch(const BotMatchOptions& options, const std::atomic<bool>& interrupted) {
    bot::MatchSetup setup = options.setup;
    setup.rules = RulesetLoader{}.ruleset(options.rules).rules;
    setup.seed = options.seed.value_or(0);
    setup.weights = options.weights.empty()
                        ? bot::shippedWeights()
                        : bot::readWeights(json::parseFile(textPath(options.weights)));
    if (options.level > 0) {
        const bot::Level level = bot::shippedLevels()[options.level - 1];
        setup.effort = level.effort;
        setup.tempo = level.tempo;
    }
    ProgressLine line;
    const bot::MatchWatcher watcher{interrupted, [&](const std::string& text) { line.show(text); }};
    return options.against.empty() ? bot::playAlone(setup, watcher)
                                   : bot::playAgainst(options.against, setup, watcher);
}

ExitStatus runBotMatch(const BotMatchOptions& options) {
    const std::atomic<bool>& interrupted = os::catchInterrupt();
    const json::Value result = playBotMatch(options, interrupted);
    if (options.json) {
        std::cout << json::toCompact(result) << '\n';
    } else {
        for (const json::Member& member : result.members())
            std::cout << member.key << ": " << member.value.text() << '\n';
    }
    const json::Value& forfeit = result["forfeit"];
    if (forfeit.isString()) std::cerr << forfeit.text() << '\n';
    if (interrupted) std::cerr << "interrupted: the result is of the play so far\n";
    return interrupted || forfeit.isString() ? ExitStatus::Refused : ExitStatus::Success;
}

void defineBotMatch(Command& program) {
    const auto options = std::make_shared<BotMatchOptions>();
    bot::MatchSetup& setup = options->setup;
    Command command = program.subcommand("bot-match", "Let the bot play, alone or against another");
    command.option("--rules", options->rules, "The ruleset: a name or a path");
    command.option("--pieces", setup.pieces, 0, mostMatchPieces,
                   "Pieces to play; against another bot, the most in a round");
    command.option("--seed", options->seed, "The seed of the pieces (default 0)");
    command.option("--nodes", setup.effort.nodes, 1, bot::maxNodes,
                   "Placements to weigh for each move");
    command.option("--level", options->level, 0, bot::levelCount,
                   "Play as this level of the bot does, in place of --nodes; 0 for none");
    command.option("--weights", options->weights, "A file to use in place of the shipped weights");
    command.option("--against", options->against,
                   "A program that speaks the Tetris Bot Protocol, and its arguments; write one "
                   "that starts with a dash as --against=-x");
    command.option("--rounds", setup.rounds, 1, mostMatchRounds, "Rounds to play against it");
    command.flag("--json", options->json, "Print the result as JSON");
    command.onRun([options] { return runBotMatch(*options); });
}

const Registration botMatchRegistration{defineBotMatch};

} // namespace
} // namespace kickwell::cli
