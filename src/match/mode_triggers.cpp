#include "match/counters.hpp"
#include "match/mode_runner.hpp"

namespace kickwell {
namespace {

/// Far more than any board holds.
constexpr std::int64_t mostRowsWaiting = 1'000'000;

} // namespace

void ModeRunner::runTriggers(const Occasion& occasion) {
    if (!lane_->hasTriggers()) return;
    // A phase's goal has only the phase's triggers, and any other goal has them all.
    const ModePhase* const phase = lane_->phase();
    const bool isPhasesGoal = phase != nullptr && phase->hasGoal();
    for (const Scope scope : allScopes)
        if (occasion.only != Trigger::On::Goal || scope == Scope::Phase || !isPhasesGoal)
            runTriggersOf(scope, occasion);
}

void ModeRunner::runTriggersOf(Scope scope, const Occasion& occasion) {
    const std::span<const Trigger> triggers = lane_->triggers(scope);
    auto& spent = stage_->triggers[indexOf(scope)].spent;
    const auto read = [this](Quantity quantity) { return valueOf(quantity, *lane_); };
    for (std::size_t index = 0; index < triggers.size() && !isDecided(); ++index) {
        const Trigger& trigger = triggers[index];
        if (!isSetOff(scope, index, occasion) || spent[index] || !trigger.appliesBy(read)) continue;
        spent[index] = trigger.once;
        act(trigger);
    }
}

bool ModeRunner::isSetOff(Scope scope, std::size_t index, const Occasion& occasion) {
    using On = Trigger::On;
    const Trigger& trigger = lane_->triggers(scope)[index];
    if (occasion.only) return trigger.on == occasion.only;
    if (trigger.isTimed()) return occasion.isEndOfTick && takeTimer(scope, index);
    if (trigger.on == On::Level)
        return occasion.isEndOfTick && occasion.levelBefore < trigger.number &&
               trigger.number <= stage_->level;
    if (trigger.on == On::Section) return occasion.hasSection;
    if (trigger.on == On::Hold) return occasion.hasHold;
    return occasion.hasLock &&
           trigger.isOnLock(stage_->lastLock.result.lines, valueOf(Counter::Pieces, *lane_));
}

bool ModeRunner::takeTimer(Scope scope, std::size_t index) {
    const Clock& clock = lane_->setup_->rules->clock;
    auto& timers = stage_->triggers[indexOf(scope)].timers;
    const auto timer = std::ranges::find(timers, index, &TriggerStates::Timer::trigger);
    if (timer == timers.end() || ticksIn(timer->due, clock) > lane_->clock()) return false;

    const Trigger& trigger = lane_->triggers(scope)[index];
    if (trigger.on == Trigger::On::Time) {
        timers.erase(timer);
        return true;
    }
    timer->interval = std::max(trigger.downTo, timer->interval - trigger.fasterBy);
    // It is set off once a tick at most, and never catches up.
    timer->due = std::max<std::chrono::nanoseconds>(timer->due + timer->interval,
                                                    clock.timeOf(lane_->clock() + 1));
    return true;
}

void ModeRunner::act(const Trigger& trigger) {
    const auto read = [this](Quantity quantity) { return valueOf(quantity, *lane_); };
    const auto rowsOf = [&read](const Amount& amount, std::int64_t most) {
        return static_cast<int>(std::clamp<std::int64_t>(amount.valueBy(read), 0, most));
    };
    // Every amount is read before anything changes.
    const int waiting = rowsOf(trigger.garbage, mostRowsWaiting);
    const int rising = rowsOf(trigger.rise, limits::maxRows + 1);
    auto tallies = stage_->tallies;
    std::int64_t lives = state_->lives;
    for (const TallyChange& change : trigger.changes) {
        std::int64_t& value =
            change.target == Counter::Lives ? lives : tallies[change.target.index];
        value = change.appliedTo(value, change.amount.valueBy(read));
    }
    stage_->tallies = tallies;
    state_->lives = static_cast<int>(lives);

    if (trigger.grade == Trigger::nextGrade)
        state_->grade = std::min(state_->grade + 1, static_cast<int>(mode().grades.size()));
    else if (trigger.grade)
        state_->grade = std::max(state_->grade, *trigger.grade);
    if (waiting > 0) editor().receiveGarbage(waiting);
    if (!lane_->engine_.over()) raise(rising, trigger.holes);
    if (trigger.phase) namedPhase_ = trigger.phase == stage_->phase ? std::nullopt : trigger.phase;
    if (!trigger.text.empty()) {
        state_->message = trigger.text;
        state_->messageTick = lane_->ticks_;
    }
    verdict_ = trigger.end;
}

void ModeRunner::startTimers(Scope scope) {
    TriggerStates& states = stage_->triggers[indexOf(scope)];
    states = {};
    const std::span<const Trigger> triggers = lane_->triggers(scope);
    const std::chrono::nanoseconds now = lane_->setup_->rules->clock.timeOf(lane_->clock());
    for (std::size_t index = 0; index < triggers.size(); ++index)
        if (const Trigger& trigger = triggers[index]; trigger.isTimed())
            states.timers.push_back({index, now + trigger.interval, trigger.interval});
}

} // namespace kickwell
