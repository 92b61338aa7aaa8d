#pragma once

#include "engine/engine_core.hpp"

// What time does to a game besides its piece, under rules for which `Pace::watchesClock` is set.
namespace kickwell {

void startTimersTick(EngineCore& core);

/// The clock has just moved on.
void endTimersTick(EngineCore& core);

} // namespace kickwell
