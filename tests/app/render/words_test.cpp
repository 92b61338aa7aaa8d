#include "app/render/words.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

TEST_CASE("figures read as a player expects") {
    CHECK(groupedDigits(999) == "999");
    CHECK(groupedDigits(1'234'567) == "1,234,567");
    CHECK(groupedDigits(-100'000) == "-100,000");
    CHECK(clockText(59'999ms) == "0:59.99");
    CHECK(clockText(62'005ms, 3) == "1:02.005");
    CHECK(clockText(1h + 5s, 0) == "1:00:05");
    CHECK(clockText(-1s) == "0:00.00");
    CHECK(rateText(1999, 1000) == "2.00");
    CHECK(rateText(5, 0) == "0.00");
    CHECK(spinName("T5", Spin::Mini) == "Mini T5-spin");
    CHECK(clearName(8) == "8 lines");
}

} // namespace
} // namespace kickwell::app
