#pragma once

#include "app/ui/stat.hpp"
#include "store/records.hpp"

#include <span>

namespace kickwell::app {

/// The figures by which `table` ranks a result, the weightiest first; then the grade, if that is
/// not among them and the table's games have one. There is always at least one.
[[nodiscard]] std::vector<Stat> rankedFigures(const RecordTable& table, const GameResult& result);

/// `result` on its way up from nothing, as `share` goes from 0 to 1.
[[nodiscard]] GameResult countedUp(GameResult result, float share);

/// "−1.250" or "+3,400": how the weightiest figure differs from that of `other`. Empty if it does
/// not, or is a grade.
[[nodiscard]] std::string marginText(const RecordTable& table, const GameResult& result,
                                     const GameResult& other);

/// On one line: "Level 512 · Time 8:12.330".
[[nodiscard]] std::string figuresText(std::span<const Stat> figures);

/// Whether a game must reach its goal to be among the bests.
[[nodiscard]] bool ranksOnlyWins(const RecordTable& table);

/// What must be said beside a result, if anything.
[[nodiscard]] std::string_view markOf(const GameResult& result);

} // namespace kickwell::app
