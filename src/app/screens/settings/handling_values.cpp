#include "app/screens/settings/handling_values.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace kickwell::app {
namespace {

double microsecondsPerFrame(const Clock& clock) {
    return 1e6 * static_cast<double>(clock.framesPerSecond.denominator) /
           static_cast<double>(clock.framesPerSecond.numerator);
}

double microsecondsPerStep(HandlingStep size, const Clock& clock) {
    const double frame = microsecondsPerFrame(clock);
    return std::array{1000.0, 5000.0, frame / 10, frame}.at(static_cast<std::size_t>(size));
}

} // namespace

std::chrono::microseconds roundedTime(std::chrono::duration<double, std::micro> time,
                                      HandlingStep size, const Clock& clock) {
    const double unit = microsecondsPerStep(size, clock);
    return std::chrono::microseconds{std::llround(std::round(time.count() / unit) * unit)};
}

std::chrono::microseconds steppedTime(std::chrono::microseconds time, int step, HandlingStep size,
                                      const Clock& clock, std::chrono::microseconds longest) {
    const double unit = microsecondsPerStep(size, clock);
    // A value this near a multiple counts as that multiple: 167 ms is ten frames.
    constexpr double tolerance = 0.1;
    const double units = static_cast<double>(time.count()) / unit;
    const double next =
        step > 0 ? std::floor(units + tolerance) + 1 : std::ceil(units - tolerance) - 1;
    return std::clamp(std::chrono::microseconds{std::llround(next * unit)}, {},
                      std::max(longest, time));
}

std::optional<std::chrono::microseconds> typedTime(std::string_view text, const Clock& clock,
                                                   std::chrono::microseconds longest) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::string unit = lowerCase(trimmed(text.substr(digits)));
    std::istringstream stream{std::string{text.substr(0, digits)}};
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> number;
    if (stream.fail() || !stream.eof() || (!unit.empty() && unit != "ms" && unit != "f"))
        return std::nullopt;
    const double count = std::round(number * (unit == "f" ? microsecondsPerFrame(clock) : 1000));
    if (count > static_cast<double>(longest.count())) return std::nullopt;
    return std::chrono::microseconds{std::llround(count)};
}

std::string handlingTimeText(std::chrono::microseconds time, const Clock& clock) {
    const auto count = static_cast<double>(time.count());
    const bool isWhole = (time.count() + 50) % 1000 < 100;
    return fmt::format("{milliseconds:.{decimals}f} ms · {frames:.1f} f",
                       fmt::arg("milliseconds", count / 1000),
                       fmt::arg("decimals", isWhole ? 0 : 1),
                       fmt::arg("frames", count / microsecondsPerFrame(clock)));
}

std::string softDropText(const SoftDropSpeed& speed, const Clock& clock) {
    if (speed.factor > 0)
        return fmt::format("{factor} × gravity", fmt::arg("factor", speed.factor));
    if (speed.speed >= instantSpeed) return "Instant";
    return fmt::format("{rows:.0f} rows/s",
                       fmt::arg("rows", static_cast<double>(speed.speed) /
                                            static_cast<double>(clock.oneRowPerSecond())));
}

} // namespace kickwell::app
