#pragma once

#include "app/ui/player_view.hpp"
#include "store/records.hpp"

#include <span>

namespace kickwell::app {

/// The figures by which `table` ranks a result, the weightiest first; then the grade, if that is
/// not among them and the table's games have one. There is always at least one.
[[nodiscard]] std::vector<Stat> rankedFigures(const RecordTable& table, const GameResult& result);

/// On one line: "Level 512 · Time 8:12.330".
[[nodiscard]] std::string figuresText(std::span<const Stat> figures);

/// Whether a game must reach its goal to be among the bests.
[[nodiscard]] bool ranksOnlyWins(const RecordTable& table);

/// What must be said beside a result, if anything.
[[nodiscard]] std::string_view markOf(const GameResult& result);

} // namespace kickwell::app
