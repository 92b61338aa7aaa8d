#pragma once

#include <chrono>

namespace kickwell::app {

/// Sleeps with the precision that polling at 1 kHz needs.
void sleepUntil(std::chrono::steady_clock::time_point time);

} // namespace kickwell::app
