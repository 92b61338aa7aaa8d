#pragma once

#include "replay/replay.hpp"

namespace kickwell::app {

/// "2026-01-31 19:05", by the player's own clock. For the main thread only.
[[nodiscard]] std::string localDateText(Date date);

/// How a game ended: "Complete", "Topped out", or for a match "Won 3 – 1" or "Won by forfeit", from
/// the first seat's side.
[[nodiscard]] std::string outcomeText(const ReplaySummary& summary);

/// Who played a seat: "You", "Player 2", "Expert (bot)".
[[nodiscard]] std::string playerText(const ReplaySummary& summary, int seat = 0);

} // namespace kickwell::app
