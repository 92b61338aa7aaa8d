#pragma once

#include "engine/clock.hpp"

#include <chrono>

namespace kickwell {

/// Joins real time, which it is given, to a game's ticks.
class TickClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// The next tick begins at `now`.
    void start(const Clock& clock, Time now, int speedPercent = 100);

    /// Moves on to the next tick, unless that has not begun by `now`.
    [[nodiscard]] bool step(Time now);

    /// Whether a moment lies in the present tick, or before it.
    [[nodiscard]] bool hasReached(Time time) const { return tickAt(time) <= present_; }

private:
    [[nodiscard]] Ticks tickAt(Time time) const;

    Clock clock_;
    Time origin_;
    int speedPercent_ = 100;
    Ticks present_ = -1;
    Time lastSeen_;
    Ticks latestBegun_ = 0; ///< By `lastSeen_`.
};

} // namespace kickwell
