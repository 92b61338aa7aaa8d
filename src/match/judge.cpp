#include "match/judge.hpp"

#include "match/counters.hpp"

namespace kickwell {
namespace {

bool isPastLastLevel(const Lane& lane) {
    const std::optional<LevelRules>& levels = lane.setup().rules->levels;
    return levels && levels->last && lane.engine().level() > *levels->last;
}

bool hasReachedGoal(const Lane& lane) {
    const Goal& goal = lane.setup().mode.goal;
    const auto reaches = [&lane](Counter counter, const auto& target) {
        return target && valueOf(counter, lane) >= *target;
    };
    return reaches(Counter::Lines, goal.lines) || reaches(Counter::Pieces, goal.pieces) ||
           reaches(Counter::Score, goal.score) || (goal.time && lane.isTimeUp()) ||
           (goal.garbage && lane.garbageLeft() == 0) ||
           (goal.lastLevel && !lane.setup().endless && isPastLastLevel(lane));
}

} // namespace

Outcome judge(const Lane& lane) {
    // The piece after the winning one may well block out; that is no loss.
    if (hasReachedGoal(lane)) return Outcome::Won;
    return lane.engine().over() ? Outcome::Lost : Outcome::Unfinished;
}

} // namespace kickwell
