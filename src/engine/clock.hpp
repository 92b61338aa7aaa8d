#pragma once

#include "kickwell/types.hpp"

#include <chrono>
#include <cstdint>

namespace kickwell {

/// An exact fraction, with both parts positive and at most 10^7.
struct Ratio {
    std::int64_t numerator = 1;
    std::int64_t denominator = 1;

    friend bool operator==(const Ratio&, const Ratio&) = default;
};

/// Rows a tick, in units of 1 / `oneRow`. Speeds are rounded up, so that a row is never late.
using Speed = std::int64_t;
inline constexpr Speed oneRow = Speed{1} << 32;

/// Crosses any board in a tick. No speed is greater.
inline constexpr Speed instantSpeed = 128 * oneRow;

/// "clock": how ticks relate to real time and to the frames in which durations may be written.
struct Clock {
    Ratio framesPerSecond{60, 1};
    Ratio ticksPerSecond{1000, 1};

    [[nodiscard]] Ticks ticksIn(std::chrono::microseconds time) const;
    [[nodiscard]] std::chrono::microseconds timeOf(Ticks ticks) const;
    [[nodiscard]] std::int64_t framesIn(Ticks ticks) const;
    [[nodiscard]] Speed oneRowPerSecond() const;

    friend bool operator==(const Clock&, const Clock&) = default;
};

/// `value` x `multiplier` / `divisor`, to the nearest whole number, with no overflow on the way.
/// `multiplier` must not be negative, `divisor` must be positive, and the result must fit.
[[nodiscard]] std::int64_t scaled(std::int64_t value, std::int64_t multiplier,
                                  std::int64_t divisor);

/// The same, rounded towards zero.
[[nodiscard]] std::int64_t scaledDown(std::int64_t value, std::int64_t multiplier,
                                      std::int64_t divisor);

} // namespace kickwell
