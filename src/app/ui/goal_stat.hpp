#pragma once

#include "app/ui/stat.hpp"
#include "match/lane.hpp"

#include <optional>
#include <string>
#include <vector>

// What a lane is playing for, and how far it has come.
namespace kickwell::app {

/// "12", or "12 / 40".
[[nodiscard]] std::string towards(std::int64_t count, std::optional<std::int64_t> goal);

/// A name in a mode's file as a label: "credit_roll" is "Credit roll".
[[nodiscard]] std::string labelOfName(std::string name);

/// A value of a counter or a tally, as players read it.
[[nodiscard]] std::string quantityText(Quantity quantity, std::int64_t value, const Lane& lane);

/// The level to show: a game that is won does not go on to the one after its last.
[[nodiscard]] int shownLevel(const Lane& lane);

/// One part of the goal in force, in both of the forms in which it may be shown.
struct GoalStat {
    std::optional<Quantity> quantity; ///< Whose plain figure it makes needless.
    LargeStat large;
    Stat small;
    bool isTimeLeft = false;
};

/// The most pressing first.
[[nodiscard]] std::vector<GoalStat> goalStats(const Lane& lane);

/// For a game without a goal: what its records compare, or else its lines.
[[nodiscard]] GoalStat rankedStat(const Lane& lane);

} // namespace kickwell::app
