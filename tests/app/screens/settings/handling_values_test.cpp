#include "app/screens/settings/handling_values.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {

using namespace std::chrono_literals;

TEST_CASE("a step of handling lands on a multiple of its size, within the limits") {
    const Clock clock;
    CHECK(steppedTime(167ms, -1, HandlingStep::Millisecond, clock, 500ms) == 166ms);
    CHECK(steppedTime(167ms, -1, HandlingStep::FiveMilliseconds, clock, 500ms) == 165ms);
    CHECK(steppedTime(167ms, 1, HandlingStep::FiveMilliseconds, clock, 500ms) == 170ms);
    CHECK(steppedTime(167ms, -1, HandlingStep::Frame, clock, 500ms) == 150ms);
    CHECK(steppedTime(100ms, 1, HandlingStep::TenthOfFrame, clock, 500ms) == 101'667us);
    CHECK(steppedTime(0ms, -1, HandlingStep::Frame, clock, 500ms) == 0ms);
    CHECK(steppedTime(500ms, 1, HandlingStep::Frame, clock, 500ms) == 500ms);
    // From the settings file, which allows more than the menu offers.
    CHECK(steppedTime(900ms, -1, HandlingStep::Millisecond, clock, 500ms) == 899ms);
}

TEST_CASE("handling is shown in the units that players use") {
    const Clock clock;
    CHECK(handlingTimeText(167ms, clock) == "167 ms · 10.0 f");
    CHECK(handlingTimeText(16'667us, clock) == "16.7 ms · 1.0 f");
    CHECK(softDropText({.factor = 20}, clock) == "20 × gravity");
    CHECK(softDropText({}, clock) == "Instant");
    CHECK(softDropText({.speed = 30 * clock.oneRowPerSecond()}, clock) == "30 rows/s");
}

} // namespace kickwell::app
