#pragma once

#include "engine/ruleset.hpp"

// What grows with a game's time: gravity and the attack's margin. Both grow once a frame.
namespace kickwell {

/// How many times a ramp that begins at `after` has grown by `now`.
[[nodiscard]] std::int64_t rampFrames(const Clock& clock, Ticks after, Ticks now);

[[nodiscard]] Speed gravityAt(const Ruleset& rules, int level, Ticks now);

/// The exact factor on attacks. Its parts may be larger than those of a clock.
[[nodiscard]] Ratio marginAt(const Ruleset& rules, Ticks now);

} // namespace kickwell
