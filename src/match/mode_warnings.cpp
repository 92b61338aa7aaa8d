#include "base/text.hpp"
#include "engine/limits.hpp"
#include "match/counters.hpp"
#include "match/mode_reader.hpp"

#include <fmt/format.h>

// Warnings of what is well written but can never happen.
namespace kickwell {
namespace {

bool anyTriggerOf(const Mode& mode, const auto& test) {
    const auto hasOne = [&test](const auto& part) {
        return std::ranges::any_of(part.triggers, test);
    };
    return hasOne(mode) || std::ranges::any_of(mode.phases, hasOne) ||
           std::ranges::any_of(mode.stages, hasOne);
}

void warnOfPhasesNeverBegun(const json::Field& field, const Mode& mode) {
    for (int index = 0; index < std::ssize(mode.phases); ++index)
        if (!anyTriggerOf(mode, [index](const Trigger& trigger) { return trigger.phase == index; }))
            json::Field(field.value().items()[index], field.diagnostics())
                .warning(fmt::format(R"(no trigger begins this phase; give one "phase": {name})",
                                     fmt::arg("name", inQuotes(mode.phases[index].name))));
}

bool anyTriggerChanges(const Mode& mode, Quantity quantity) {
    return anyTriggerOf(mode, [quantity](const Trigger& trigger) {
        return std::ranges::count(trigger.changes, quantity, &TallyChange::target) > 0;
    });
}

void warnOfTalliesThatStayZero(const json::Field& field, const Mode& mode) {
    for (std::size_t index = 0; index < mode.tallies.size(); ++index) {
        const Quantity tally = Quantity::tally(index);
        const auto testsIt = [tally](const Trigger& trigger) {
            return std::ranges::count(trigger.required, tally, &Condition::quantity) > 0;
        };
        if (anyTriggerOf(mode, testsIt) && !anyTriggerChanges(mode, tally) &&
            std::ranges::count(mode.initial, tally, &TallyChange::target) == 0)
            json::Field(field.value().items()[index], field.diagnostics())
                .warning(R"(a trigger tests this tally, but it is always 0; "add" to it in a )"
                         R"(trigger, or give it an "initial" value)");
    }
}

void warnOfGoalOutOfReach(const json::Field& field, const Mode& mode) {
    for (const Goal::Part& part : mode.goal.counters) {
        const std::string_view name = nameOf(part.quantity, mode);
        const json::Field written(field.value()[name], field.diagnostics());
        if (part.quantity.kind == Quantity::Kind::Tally && !anyTriggerChanges(mode, part.quantity))
            written.warning(fmt::format(
                R"(no trigger changes this tally; add one, such as {{"on": "clear", "add": {{{name}: 1}}}})",
                fmt::arg("name", inQuotes(name))));
    }
}

void warnOfLevelThatStays(const json::Field& field, const Mode& mode) {
    const auto waitsForLevel = [](const Trigger& trigger) {
        return trigger.on == Trigger::On::Level || trigger.on == Trigger::On::Section;
    };
    const bool isGoal =
        std::ranges::count(mode.goal.counters, Quantity{Counter::Level}, &Goal::Part::quantity) > 0;
    if (!mode.levelUp && !anyTriggerChanges(mode, Counter::Level) &&
        (isGoal || anyTriggerOf(mode, waitsForLevel)))
        field.warning(R"(the level never rises, but the goal or a trigger waits for it to; write )"
                      R"("level_up": true)");
}

void warnOfStagesNeverWon(const json::Field& field, const Mode& mode) {
    const auto mayWin = [](const Trigger& trigger) {
        return trigger.end == Outcome::Won || trigger.phase;
    };
    if (std::ranges::any_of(mode.triggers, mayWin)) return;
    for (std::size_t index = 0; index < mode.stages.size(); ++index) {
        const Stage& stage = mode.stages[index];
        const Goal& goal = stage.goal ? *stage.goal : mode.goal;
        if (!goal.isRace() && !goal.time && std::ranges::none_of(stage.triggers, mayWin))
            json::Field(field.value().items()[index], field.diagnostics())
                .warning(R"(nothing wins this stage; give it a "goal" such as {"lines": 4})");
    }
}

void warnOfGoalNeverReached(const json::Field& field, const Mode& mode) {
    if (mode.goal.isRace() || mode.goal.time || !mode.stages.empty()) return;
    for (std::size_t index = 0; index < mode.triggers.size(); ++index)
        if (mode.triggers[index].on == Trigger::On::Goal)
            json::Field(field.value().items()[index]["on"], field.diagnostics())
                .warning(
                    R"(the mode has no goal to reach; give it one, as in "goal": {"lines": 40})");
}

/// Otherwise only the goal wins the game, and ends it.
bool hasOwnEndings(const Mode& mode) {
    return mode.players > 1 || !mode.stages.empty() || !mode.phases.empty() ||
           anyTriggerOf(mode, [](const Trigger& trigger) { return trigger.end == Outcome::Won; });
}

bool liesPastGoal(const Medal::Mark& mark, const Goal& goal) {
    if (mark.quantity == Counter::Time)
        return goal.time &&
               std::chrono::milliseconds{mark.value} > *goal.time + std::chrono::seconds{1};
    // The last clear may overshoot.
    const auto isPast = [&mark](std::optional<int> end) {
        return end && mark.value >= *end + limits::maxGridSize;
    };
    return (mark.quantity == Counter::Lines && isPast(goal.lines)) ||
           (mark.quantity == Counter::Pieces && isPast(goal.pieces));
}

/// A pattern with the mark's `{name}`, or null if a game may meet it.
const char* obstacleTo(const Medal::Mark& mark, const Medal& medal, const Mode& mode) {
    const Goal& goal = mode.goal;
    if (mark.isCeiling) {
        const bool winsLater =
            medal.won && mark.quantity == Counter::Time && !hasOwnEndings(mode) && !goal.isRace() &&
            goal.time &&
            std::chrono::milliseconds{mark.value} + std::chrono::seconds{1} < *goal.time;
        return winsLater
                   ? R"(this asks for a win before the goal's time is up; to ask for lasting that long, write {name}: {{"min": ...}})"
                   : nullptr;
    }
    if (std::ranges::any_of(medal.marks, [&mark](const Medal::Mark& other) {
            return other.quantity == mark.quantity && other.isCeiling && other.value < mark.value;
        }))
        return R"(the "min" of {name} is above its "max"; swap them)";
    if (mark.quantity.kind == Quantity::Kind::Tally && mark.value > 0 &&
        !anyTriggerChanges(mode, mark.quantity) &&
        std::ranges::count(mode.initial, mark.quantity, &TallyChange::target) == 0)
        return R"(no trigger changes {name}, so this medal is never given; "add" to it in one)";
    if (!hasOwnEndings(mode) && liesPastGoal(mark, goal))
        return "the goal ends the game before {name} gets this far; ask for less, or raise the "
               "goal";
    return nullptr;
}

void warnOfMedalsOutOfReach(const json::Field& field, const Mode& mode) {
    const bool canBeWon = mode.goal.isRace() || mode.goal.time || hasOwnEndings(mode);
    for (std::size_t index = 0; index < mode.medals.size(); ++index) {
        const Medal& medal = mode.medals[index];
        const json::Field written(field.value().items()[index], field.diagnostics());
        if (medal.won && !canBeWon)
            written.warning(
                R"(this medal needs a win, as any with an upper limit does, but nothing wins the mode; give the mode a "goal")");
        for (const Medal::Mark& mark : medal.marks)
            if (const char* pattern = obstacleTo(mark, medal, mode))
                written.warning(
                    fmt::format(fmt::runtime(pattern),
                                fmt::arg("name", inQuotes(nameOf(mark.quantity, mode)))));
    }
}

} // namespace

void ModeReader::warnOfIdleParts(json::Object& root) const {
    if (root.field().diagnostics().hasErrors()) return;
    warnOfPhasesNeverBegun(root["phases"], *mode_);
    warnOfGoalOutOfReach(root["goal"], *mode_);
    warnOfMedalsOutOfReach(root["medals"], *mode_);
    warnOfGoalNeverReached(root["triggers"], *mode_);
    warnOfTalliesThatStayZero(root["tallies"], *mode_);
    warnOfLevelThatStays(root["level_up"], *mode_);
    warnOfStagesNeverWon(root["stages"], *mode_);
}

} // namespace kickwell
