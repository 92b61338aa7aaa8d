#include "bot/mode_objective.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace kickwell::bot {
namespace {

std::vector<Trigger> allTriggersOf(const Mode& mode) {
    std::vector<Trigger> all = mode.triggers;
    for (const Stage& stage : mode.stages)
        all.insert(all.end(), stage.triggers.begin(), stage.triggers.end());
    for (const ModePhase& phase : mode.phases)
        all.insert(all.end(), phase.triggers.begin(), phase.triggers.end());
    return all;
}

bool countsKeys(const Trigger& trigger) {
    const Quantity keys = Counter::Keys;
    return std::ranges::count(trigger.required, keys, &Condition::quantity) > 0 ||
           std::ranges::count(trigger.unless, keys, &Condition::quantity) > 0;
}

bool losesUnforeseen(const Trigger& trigger) {
    const bool isForeseen = trigger.isOnLock(1, 0) || trigger.on == Trigger::On::Hold;
    return trigger.end == Outcome::Lost && !isForeseen && trigger.on != Trigger::On::TopOut;
}

} // namespace

std::optional<std::string> caveatFor(const Mode& mode) {
    const std::vector<Trigger> triggers = allTriggersOf(mode);
    if (std::ranges::any_of(triggers, countsKeys) ||
        std::ranges::count(mode.ranking, Quantity{Counter::Keys}, &RankKey::quantity) > 0)
        return fmt::format("{mode} counts key presses, and the bot chooses its moves without "
                           "counting them.",
                           fmt::arg("mode", mode.name));
    if (std::ranges::any_of(triggers, losesUnforeseen))
        return fmt::format("{mode} can be lost at a time, a level or its goal, and the bot only "
                           "foresees what locks and holds set off.",
                           fmt::arg("mode", mode.name));
    return std::nullopt;
}

} // namespace kickwell::bot
