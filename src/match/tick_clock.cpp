#include "match/tick_clock.hpp"

#include <algorithm>

namespace kickwell {
namespace {

// Longer than this, the machine was asleep, and the player could not have seen the game go on.
constexpr std::chrono::milliseconds longestCatchUp{500};

} // namespace

void TickClock::start(const Clock& clock, Time now, int speedPercent) {
    clock_ = clock;
    origin_ = lastSeen_ = now;
    speedPercent_ = speedPercent;
    present_ = -1;
    latestBegun_ = 0;
}

Ticks TickClock::tickAt(Time time) const {
    const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(time - origin_);
    return clock_.ticksIn(elapsed * speedPercent_ / 100);
}

bool TickClock::step(Time now) {
    if (now != lastSeen_) {
        lastSeen_ = now;
        latestBegun_ = tickAt(now);
        present_ = std::max(present_, latestBegun_ - tickAt(origin_ + longestCatchUp) - 1);
    }
    if (present_ >= latestBegun_) return false;
    ++present_;
    return true;
}

} // namespace kickwell
