#include "match/judge.hpp"

#include "match/counters.hpp"

namespace kickwell {
namespace {

bool isPastLastLevel(const Lane& lane) {
    const std::optional<LevelRules>& levels = lane.engine().rules().levels;
    return levels && levels->last && lane.engine().level() > *levels->last;
}

/// Calls `use` with each quantity that must reach a value, until it returns true.
template <typename Use>
bool anyPartOf(const Goal& goal, const Lane& lane, const Use& use) {
    return (goal.lines && use(Counter::Lines, *goal.lines)) ||
           (goal.pieces && use(Counter::Pieces, *goal.pieces)) ||
           (goal.score && use(Counter::Score, *goal.score)) ||
           std::ranges::any_of(
               goal.counters,
               [&use](const Goal::Part& part) { return use(part.quantity, part.value); }) ||
           (goal.target && use(Counter::TargetRows, std::ssize(lane.target())));
}

} // namespace

const Goal* goalInForce(const Lane& lane) {
    if (const ModePhase* phase = lane.phase(); phase != nullptr && phase->hasGoal())
        return phase->goal ? &*phase->goal : nullptr;
    if (lane.modeState().stage.isPastGoal) return nullptr;
    const Stage* const stage = lane.stage();
    return stage != nullptr && stage->goal ? &*stage->goal : &lane.setup().mode.goal;
}

std::vector<GoalPart> goalParts(const Lane& lane) {
    std::vector<GoalPart> parts;
    const Goal* const goal = goalInForce(lane);
    if (goal == nullptr) return parts;
    const auto add = [&](Quantity quantity, std::int64_t target) {
        parts.push_back({quantity, valueOf(quantity, lane), target});
        return false;
    };
    if (goal->time) add(Counter::Time, *goal->time / std::chrono::milliseconds{1});
    anyPartOf(*goal, lane, add);
    if (goal->marked) add(Counter::MarkedLeft, 0);
    return parts;
}

std::optional<Ticks> timeLimitOf(const Lane& lane) {
    const Clock& clock = lane.setup().rules->clock;
    const ModeState& state = lane.modeState();
    const ModePhase* const phase = lane.phase();
    std::optional<Ticks> limit;
    if (phase != nullptr && phase->time)
        limit = state.stage.phaseStart + ticksIn(*phase->time, clock);
    const Goal* const goal = goalInForce(lane);
    if (goal == nullptr || !goal->time || (phase != nullptr && phase->stopClock)) return limit;
    const Ticks end = state.stage.start + state.stoppedFor + clock.ticksIn(*goal->time);
    return std::min(end, limit.value_or(end));
}

bool hasReachedGoal(const Lane& lane) {
    if (const auto limit = timeLimitOf(lane); limit && lane.clock() >= *limit) return true;
    const Goal* const goal = goalInForce(lane);
    if (goal == nullptr) return false;
    const auto isReached = [&lane](Quantity quantity, std::int64_t target) {
        return valueOf(quantity, lane) >= target;
    };
    return anyPartOf(*goal, lane, isReached) || (goal->garbage && lane.garbageLeft() == 0) ||
           (goal->marked && valueOf(Counter::MarkedLeft, lane) == 0) ||
           (goal->lastLevel && !lane.setup().endless && isPastLastLevel(lane));
}

} // namespace kickwell
