#include "app/application.hpp"
#include "bot/mode_objective.hpp"
#include "cli/command.hpp"
#include "match/game_loader.hpp"
#include "rules/defaults.hpp"
#include "search/bot/level.hpp"

#include <iostream>
#include <memory>

namespace kickwell::cli {
namespace {

void definePlay(Command& program) {
    program.onRun([] {
        app::run({});
        return ExitStatus::Success;
    });

    const auto launch = std::make_shared<app::Launch>(app::Launch{
        .into = app::Launch::Into::Game, .rules = defaults().rules, .mode = defaults().mode});
    Command play = program.subcommand("play", "Go straight into a game");
    const auto asked = std::make_shared<std::string>();
    play.option("--rules", *asked,
                "A ruleset's name or path, in place of the mode's own or the default");
    play.option("--mode", launch->mode, "A mode's name or path");
    play.option("--seed", launch->seed, "The same seed deals the same pieces");
    play.option("--bot", launch->botLevel, 0, bot::levelCount,
                "Watch the bot play at this level; 0 to play yourself");
    play.onRun([launch, asked] {
        // A mode that does not fit is refused before any window opens.
        const GameLoader loader;
        const LoadedMode mode = loader.mode(launch->mode);
        const LoadedRuleset rules = loader.rulesFor(mode, *asked);
        if (launch->botLevel > 0)
            if (const auto caveat = bot::caveatFor(modeUnder(mode, rules)))
                std::cerr << *caveat << '\n';
        launch->prefersModeRuleset = asked->empty();
        if (!asked->empty()) launch->rules = *asked;
        app::run(*launch);
        return ExitStatus::Success;
    });
}

const Registration playRegistration{definePlay};

} // namespace
} // namespace kickwell::cli
