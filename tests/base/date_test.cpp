#include "base/date.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

TEST_CASE("a date is read in any zone, and written in UTC") {
    const Date newYear{std::chrono::seconds(1'767'225'600)};
    CHECK(dateText(newYear) == "2026-01-01T00:00:00Z");
    for (const char* text : {"2026-01-01T00:00:00Z", "2026-01-01 00:00:00Z",
                             "2026-01-01T05:30:00+05:30", "2025-12-31T19:00:00-0500"})
        CHECK(parseDate(text).value_or(Date{}).time_since_epoch().count() == 1'767'225'600);
}

TEST_CASE("what is no date, or has no zone, is refused") {
    for (const char* text :
         {"", "2026-01-01T00:00:00", "2026-02-29T00:00:00Z", "2026-01-01T24:00:00Z",
          "2026-01-01T00:00:00+5", "2026/01/01T00:00:00Z", "20x6-01-01T00:00:00Z"})
        CHECK_FALSE(parseDate(text).has_value());
}

} // namespace
} // namespace kickwell
