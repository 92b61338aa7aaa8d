#pragma once

#include "replay/replay.hpp"

#include <string>

namespace kickwell {

/// Says that a replay leaves its stored game by this tick, and the likely reason.
[[nodiscard]] std::string divergenceText(const Replay& replay, Ticks tick);

} // namespace kickwell
