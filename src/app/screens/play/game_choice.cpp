#include "app/screens/play/game_choice.hpp"

#include "app/ui/banners.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds briefCountdown{400};
constexpr int mostLevelsOffered = 30;

} // namespace

std::vector<int> startingLevels(const Ruleset& rules) {
    std::vector<int> levels{rules.firstLevel()};
    if (!rules.levels) return levels;
    const int fastest = rules.gravity.steps.empty() ? 0 : rules.gravity.steps.back().from;
    const int highest =
        std::min({fastest, rules.levels->last.value_or(fastest), rules.levels->max});
    if (highest - levels.front() < mostLevelsOffered) {
        while (levels.back() < highest) levels.push_back(levels.back() + 1);
        return levels;
    }
    for (const auto& step : rules.gravity.steps)
        if (step.from > levels.back() && step.from <= highest) levels.push_back(step.from);
    return levels;
}

int startingLevel(const Context& context, const Ruleset& rules, const Mode& mode) {
    const std::vector<int> levels = startingLevels(rules);
    const bool isOffered =
        mode.chooseLevel && std::ranges::count(levels, context.settings.level) > 0;
    return isOffered ? context.settings.level : levels.front();
}

bool canBeEndless(const Ruleset& rules, const Mode& mode) {
    return mode.goal.lastLevel && rules.levels && rules.levels->last;
}

bool canChooseRounds(const Mode& mode) { return mode.players > 1 && mode.rounds == Mode{}.rounds; }

bool canChooseBots(const Mode& mode) { return mode.players == 2 && !mode.resume; }

int seatsFor(const Context& context, const GameChoice& choice) {
    const Mode& mode = *context.mode->mode;
    return canChooseBots(mode) && choice.rival == GameChoice::Rival::Bot
               ? context.settings.botCount + 1
               : mode.players;
}

LoadedMode withSeats(const LoadedMode& mode, int seats) {
    if (!canChooseBots(*mode.mode) || seats <= mode.mode->players) return mode;
    json::Value document = mode.resolved;
    document.set("players", seats);
    LoadedMode larger = modeFromResolved(document);
    larger.name = mode.name;
    return larger;
}

Ticks countdownFor(const Ruleset& rules, const GameChoice& choice) {
    return ticksIn(rules, choice.isRestart ? briefCountdown : 3 * countdownBeat);
}

GameSetup setupFor(Context& context, const GameChoice& choice) {
    const Ruleset& rules = *context.gameRules->rules;
    const Mode& mode = *context.mode->mode;
    const Settings& settings = context.settings;
    GameSetup setup{.seed = choice.seed ? *choice.seed : context.freshSeed(),
                    .level = startingLevel(context, rules, mode),
                    .endless = settings.endless && canBeEndless(rules, mode),
                    .countdown = countdownFor(rules, choice),
                    .handling = {settings.handling, settings.secondHandling}};
    if (canChooseRounds(mode)) setup.rounds = settings.versusRounds;
    if (const int seats = seatsFor(context, choice); seats > 1)
        for (int seat = 0; seat < seats; ++seat)
            setup.handicaps[seat] = std::max(0, seat == 0 ? settings.handicap : -settings.handicap);
    return setup;
}

std::optional<RecordTable> recordsFor(const Context& context, const LoadedRuleset& rules,
                                      const LoadedMode& mode) {
    const bool endless = context.settings.endless && canBeEndless(*rules.rules, *mode.mode);
    const std::shared_ptr<const RecordTables> tables = context.store.tablesIfRead();
    if (!tables) return std::nullopt;
    return tableIn(*tables, tableChoice(rules, mode,
                                        startingLevel(context, *rules.rules, *mode.mode), endless));
}

} // namespace kickwell::app
