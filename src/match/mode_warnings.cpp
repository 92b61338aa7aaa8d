#include "base/text.hpp"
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

} // namespace

void ModeReader::warnOfIdleParts(json::Object& root) const {
    if (root.field().diagnostics().hasErrors()) return;
    warnOfPhasesNeverBegun(root["phases"], *mode_);
    warnOfGoalOutOfReach(root["goal"], *mode_);
    warnOfGoalNeverReached(root["triggers"], *mode_);
    warnOfTalliesThatStayZero(root["tallies"], *mode_);
    warnOfLevelThatStays(root["level_up"], *mode_);
    warnOfStagesNeverWon(root["stages"], *mode_);
}

} // namespace kickwell
