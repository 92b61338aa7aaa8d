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

} // namespace kickwell
