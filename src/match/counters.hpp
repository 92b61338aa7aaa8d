#pragma once

#include "match/lane.hpp"

// The figures of a lane that files can name, and that the screen shows.
namespace kickwell {

[[nodiscard]] std::optional<Counter> counterNamed(std::string_view name);

/// A tally, or else a counter or a fact.
[[nodiscard]] std::optional<Quantity> quantityNamed(std::string_view name, const Mode& mode);
[[nodiscard]] std::string_view nameOf(Quantity quantity, const Mode& mode);

/// For players: "Perfect clears".
[[nodiscard]] std::string labelOf(Quantity quantity, const Mode& mode);

/// In the stage being played, if the mode has stages.
[[nodiscard]] std::int64_t valueOf(Quantity quantity, const Lane& lane);

/// Over all stages, which is what records compare.
[[nodiscard]] std::int64_t totalOf(Quantity quantity, const Lane& lane);

/// The totals of the counters that only add up, from which a stage counts; 0 for the others.
[[nodiscard]] std::array<std::int64_t, counterNames.size()> sumsOf(const Lane& lane);

/// The name of a value of `Counter::Grade`; empty for none.
[[nodiscard]] std::string_view gradeName(std::int64_t grade, const Ruleset& rules,
                                         const Mode& mode);
[[nodiscard]] std::string_view gradeOf(const Lane& lane);

} // namespace kickwell
