#pragma once

#include "replay/replay.hpp"

namespace kickwell::app {

/// "2026-01-31 19:05", by the player's own clock. For the main thread only.
[[nodiscard]] std::string localDateText(Date date);

/// How a game ended: "Complete", "Topped out", or for two players "Won 3 – 1" from the first's
/// side.
[[nodiscard]] std::string outcomeText(const ReplaySummary& summary);

} // namespace kickwell::app
