#include "bot/mode_objective.hpp"

#include "engine/position.hpp"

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

bool losesOnLock(const Trigger& trigger) {
    return trigger.end == Outcome::Lost && trigger.isOnLock(0, 0);
}

bool countsPerfectClears(const Goal& goal) {
    return std::ranges::count(goal.counters, Quantity{Counter::PerfectClears},
                              &Goal::Part::quantity) > 0;
}

/// A stage's own queue is made for it, and can be planned with.
bool dealsAtRandom(const Mode& mode) {
    return mode.stages.empty() || std::ranges::any_of(mode.stages, [](const Stage& stage) {
               return !stage.start || stage.start->queue.empty();
           });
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
    if (!dealsAtRandom(mode)) return std::nullopt;
    if (mode.goal.target)
        return fmt::format("{mode} asks for a picture from random pieces, and the bot plans no "
                           "further than the previews, so it will hardly finish a tall one.",
                           fmt::arg("mode", mode.name));
    if (countsPerfectClears(mode.goal) && std::ranges::any_of(triggers, losesOnLock))
        return fmt::format("{mode} is lost by a missed perfect clear, and the bot plans no further "
                           "than the previews, so it will miss some.",
                           fmt::arg("mode", mode.name));
    return std::nullopt;
}

} // namespace kickwell::bot
