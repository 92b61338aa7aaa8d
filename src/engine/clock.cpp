#include "engine/clock.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace kickwell {
namespace {

constexpr std::int64_t microsecondsPerSecond = 1'000'000;

struct Division {
    std::int64_t quotient = 0;
    std::int64_t remainder = 0;
};

Division divideProduct(std::int64_t value, std::int64_t multiplier, std::int64_t divisor) {
    if (std::max(value, multiplier) <= std::numeric_limits<std::int32_t>::max())
        return {value * multiplier / divisor, value * multiplier % divisor};

    // Long multiplication, a bit at a time, keeps the remainder below the divisor.
    const auto factor = static_cast<std::uint64_t>(multiplier);
    const auto modulus = static_cast<std::uint64_t>(divisor);
    const auto part = static_cast<std::uint64_t>(value % divisor);
    std::uint64_t quotient = 0;
    std::uint64_t remainder = 0;
    const auto carry = [&] {
        if (remainder < modulus) return;
        remainder -= modulus;
        ++quotient;
    };
    for (std::uint64_t bit = std::bit_floor(factor); bit != 0; bit >>= 1U) {
        quotient *= 2;
        remainder *= 2;
        carry();
        if ((factor & bit) != 0) remainder += part;
        carry();
    }
    return {value / divisor * multiplier + static_cast<std::int64_t>(quotient),
            static_cast<std::int64_t>(remainder)};
}

} // namespace

std::int64_t scaled(std::int64_t value, std::int64_t multiplier, std::int64_t divisor) {
    if (value < 0) return -scaled(-value, multiplier, divisor);
    const auto [quotient, remainder] = divideProduct(value, multiplier, divisor);
    return quotient + (remainder >= divisor - remainder ? 1 : 0);
}

std::int64_t scaledDown(std::int64_t value, std::int64_t multiplier, std::int64_t divisor) {
    if (value < 0) return -scaledDown(-value, multiplier, divisor);
    return divideProduct(value, multiplier, divisor).quotient;
}

Ticks Clock::ticksIn(std::chrono::microseconds time) const {
    return scaled(time.count(), ticksPerSecond.numerator,
                  ticksPerSecond.denominator * microsecondsPerSecond);
}

std::chrono::microseconds Clock::timeOf(Ticks ticks) const {
    return std::chrono::microseconds{scaled(
        ticks, ticksPerSecond.denominator * microsecondsPerSecond, ticksPerSecond.numerator)};
}

std::int64_t Clock::framesIn(Ticks ticks) const {
    return scaled(ticks, framesPerSecond.numerator * ticksPerSecond.denominator,
                  framesPerSecond.denominator * ticksPerSecond.numerator);
}

Speed Clock::oneRowPerSecond() const {
    return (oneRow * ticksPerSecond.denominator + ticksPerSecond.numerator - 1) /
           ticksPerSecond.numerator;
}

} // namespace kickwell
