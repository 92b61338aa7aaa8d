#pragma once

#include "match/lane.hpp"

#include <functional>

// A medal is a number: 0 for none, and then bronze, silver and gold.
namespace kickwell {

inline constexpr int medalCount = 3;

/// A game's total of a counter or tally, if that is known.
using Totals = std::function<std::optional<std::int64_t>(Quantity)>;

/// The best medal that a game has earned.
[[nodiscard]] int medalOf(const Mode& mode, const Ruleset& rules, bool won, const Totals& totals);
[[nodiscard]] int medalOf(const Lane& lane);

/// The value of `Counter::Grade` that has this name, or 0.
[[nodiscard]] std::int64_t gradeNamed(std::string_view name, const Ruleset& rules,
                                      const Mode& mode);

} // namespace kickwell
