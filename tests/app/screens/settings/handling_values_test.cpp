#include "app/screens/settings/handling_values.hpp"

#include "kickwell/load.hpp"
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

TEST_CASE("a typed time is in milliseconds or frames, and anything else is refused") {
    const Clock clock = loadRuleset("guideline")->clock;
    const auto typed = [&clock](std::string_view text) {
        const auto time = typedTime(text, clock, std::chrono::milliseconds{500});
        return time ? time->count() : -1;
    };
    CHECK(typed("83") == 83'000);
    CHECK(typed("12.5 MS") == 12'500);
    CHECK(typed("1.5f") == 25'000);
    for (const char* text : {"", "f", "-1", "501", "31f", "1.2.3", "5s", "1e2", "nan"})
        CHECK_MESSAGE(typed(text) == -1, text);
}

} // namespace kickwell::app
