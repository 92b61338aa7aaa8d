#pragma once

#include "replay/replay.hpp"

// A game's id is its date, mode, rules and eight random digits, so ids sort by date. Its replay is
// named after it, with a mark that decides how long the file is kept.
namespace kickwell {

/// A best says so in its name, which keeps it from being pruned even if the records are lost.
enum class ReplayMark : std::uint8_t { None, Best, Abandoned };

[[nodiscard]] std::string newGameId(const ReplaySummary& summary);
[[nodiscard]] std::string replayName(const std::string& id, ReplayMark mark);
[[nodiscard]] std::string gameIdOf(std::string_view name);

/// Nothing unless `replayName` could have given this name.
[[nodiscard]] std::optional<ReplayMark> replayMarkOf(std::string_view name);

// A replay that the player has named is "TITLE [DIGITS].json". By the digits of its id, the records
// still find it.
[[nodiscard]] std::string titledName(std::string_view name, std::string_view title);
/// Empty for a name that `replayName` gave.
[[nodiscard]] std::string replayTitleOf(std::string_view name);
/// The digits of the id in a name of either kind; empty for a file that the game did not name.
[[nodiscard]] std::string idDigitsOf(std::string_view name);

} // namespace kickwell
