#pragma once

#include "engine/engine_core.hpp"

namespace kickwell {

/// What time does to grade points, gravity and the level, just after the clock has moved on.
void runTimers(EngineCore& core);

} // namespace kickwell
