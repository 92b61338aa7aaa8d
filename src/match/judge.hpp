#pragma once

#include "match/lane.hpp"

namespace kickwell {

/// How far a lane has come with one part of a goal.
struct GoalPart {
    Quantity quantity;
    std::int64_t value = 0;
    std::int64_t target = 0;
};

/// The goal that counts now: the phase's, the stage's or the mode's. Null if there is none.
[[nodiscard]] const Goal* goalInForce(const Lane& lane);

/// Its parts that name a counter or a tally, then its target as `Counter::TargetRows`, and its
/// marked cells as `Counter::MarkedLeft`, which alone counts down.
[[nodiscard]] std::vector<GoalPart> goalParts(const Lane& lane);

/// The tick of `Lane::clock` at which a goal is reached by time alone, if one ever is.
[[nodiscard]] std::optional<Ticks> timeLimitOf(const Lane& lane);

/// The lane asks whenever anything has happened.
[[nodiscard]] bool hasReachedGoal(const Lane& lane);

} // namespace kickwell
