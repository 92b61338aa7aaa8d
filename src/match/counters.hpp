#pragma once

#include "match/lane.hpp"

// The figures of a lane that files can name. All are of the round being played.
namespace kickwell {

enum class Counter : std::uint8_t {
    Lines,
    Pieces,
    Score,
    Level,
    Time, ///< In whole milliseconds, without the countdown.
    Attack,
    Combo, ///< As a lock counts it: the second clear in a row makes 1.
    BestCombo,
    PerfectClears,
    GarbageCleared,
    Waiting, ///< Rows of garbage.
    Height,  ///< Of the stack.
};

inline constexpr std::array<std::string_view, 12> counterNames{
    "lines", "pieces",     "score",          "level",           "time",    "attack",
    "combo", "best_combo", "perfect_clears", "garbage_cleared", "waiting", "height"};

[[nodiscard]] std::optional<Counter> counterNamed(std::string_view name);
[[nodiscard]] std::int64_t valueOf(Counter counter, const Lane& lane);

} // namespace kickwell
