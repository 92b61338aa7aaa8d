#pragma once

#include "app/render/effect_pen.hpp"

namespace kickwell::app {

inline constexpr Seconds fireworksTime{2.9F};

/// Rockets that rise on both sides of a well and burst, in the colours of the pieces. Call it
/// before the well is drawn.
void drawFireworks(const EffectPen& pen, const Ruleset& rules, Time start, std::uint32_t seed);

} // namespace kickwell::app
