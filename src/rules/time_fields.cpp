#include "rules/time_fields.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <numeric>

namespace kickwell {
namespace {

using json::Decimal;

constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t largestRatioPart = 10'000'000;
constexpr int mostTicksPerSecond = 2000;

enum class Rounding : std::uint8_t { Down, Up };

std::int64_t scaledRounding(std::int64_t value, Ratio by, Rounding rounding) {
    const std::int64_t nearest = scaled(value, by.numerator, by.denominator);
    // The products may wrap, but their difference is small, so it comes out exactly.
    const auto excess = static_cast<std::int64_t>(
        (static_cast<std::uint64_t>(value) * static_cast<std::uint64_t>(by.numerator)) -
        (static_cast<std::uint64_t>(nearest) * static_cast<std::uint64_t>(by.denominator)));
    if (rounding == Rounding::Up) return excess > 0 ? nearest + 1 : nearest;
    return excess < 0 ? nearest - 1 : nearest;
}

Ratio reduced(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t common = std::gcd(numerator, denominator);
    return {numerator / common, denominator / common};
}

bool isSimple(Ratio ratio) {
    return std::max(ratio.numerator, ratio.denominator) <= largestRatioPart;
}

Ratio ticksPerFrame(const Clock& clock) {
    return reduced(clock.ticksPerSecond.numerator * clock.framesPerSecond.denominator,
                   clock.ticksPerSecond.denominator * clock.framesPerSecond.numerator);
}

/// Rounded down, so that a speed made from it is never too slow.
std::int64_t millionthsOfTicks(const json::Duration& duration, const Clock& clock) {
    const Ratio perMillisecond{clock.ticksPerSecond.numerator,
                               clock.ticksPerSecond.denominator * 1000};
    const Ratio perUnit = duration.inFrames ? ticksPerFrame(clock) : perMillisecond;
    return scaledRounding(duration.amount.billionths,
                          {perUnit.numerator, perUnit.denominator * 1000}, Rounding::Down);
}

std::optional<Ratio> tickRate(const json::Duration& tick, Ratio framesPerSecond) {
    const Ratio length = reduced(tick.amount.billionths, Decimal::scale);
    if (length.numerator == 0 || !isSimple(length)) return std::nullopt;
    const Ratio unit = tick.inFrames ? framesPerSecond : Ratio{1000, 1};
    const Ratio rate =
        reduced(unit.numerator * length.denominator, unit.denominator * length.numerator);
    const bool inRange = rate.numerator >= rate.denominator &&
                         rate.numerator <= rate.denominator * mostTicksPerSecond;
    return inRange && isSimple(rate) ? std::optional(rate) : std::nullopt;
}

/// The text before a unit of one letter, in either case.
std::optional<std::string> beforeUnit(const json::Field& field, char unit) {
    const std::string text = lowerCase(trimmed(field.value().text()));
    if (!text.ends_with(unit)) return std::nullopt;
    return std::string(trimmed(std::string_view(text).substr(0, text.size() - 1)));
}

std::optional<Speed> speedOfRowsPerFrame(std::string_view text, const Clock& clock) {
    constexpr std::int64_t mostRowsPerFrame = 100'000;
    const std::size_t slash = text.find('/');
    const auto rows = Decimal::parse(trimmed(text.substr(0, slash)));
    const auto frames =
        Decimal::parse(slash == std::string_view::npos ? "1" : trimmed(text.substr(slash + 1)));
    if (!rows || !frames || rows->billionths < 0 || frames->billionths <= 0) return std::nullopt;
    if (rows->billionths / frames->billionths >= mostRowsPerFrame) return instantSpeed;
    const Speed perFrame =
        scaledRounding(oneRow, {rows->billionths, frames->billionths}, Rounding::Up);
    const Ratio ticks = ticksPerFrame(clock);
    return std::min(scaledRounding(perFrame, {ticks.denominator, ticks.numerator}, Rounding::Up),
                    instantSpeed);
}

std::optional<Speed> speedOfRowTime(const json::Field& field, const Clock& clock) {
    const auto rowTime = field.duration();
    if (!rowTime) return std::nullopt;
    const std::int64_t time = std::max<std::int64_t>(1, millionthsOfTicks(*rowTime, clock));
    return std::min(scaledRounding(oneRow, {million, time}, Rounding::Up), instantSpeed);
}

/// `forms` is what to ask for if it is no speed.
std::optional<Speed> readSpeedOr(const json::Field& field, const Clock& clock, const char* forms) {
    if (!field) return std::nullopt;
    if (sameKeyword(field.value().text(), "instant")) return instantSpeed;
    if (json::Duration::parse(field.value().text())) return speedOfRowTime(field, clock);
    const auto rows = beforeUnit(field, 'g');
    const auto speed = rows ? speedOfRowsPerFrame(*rows, clock) : std::nullopt;
    if (!speed) field.expected(forms);
    return speed;
}

} // namespace

Ticks toTicks(const json::Duration& duration, const Clock& clock) {
    return scaled(millionthsOfTicks(duration, clock), 1, million);
}

Clock readClock(const json::Field& field) {
    Clock clock;
    field.object([&clock](json::Object& keys) {
        if (const auto rate = keys["frame_rate"].decimal(1, 1000)) {
            const Ratio exact = reduced(rate->billionths, Decimal::scale);
            if (isSimple(exact))
                clock.framesPerSecond = exact;
            else
                keys["frame_rate"].expected("a frame rate with at most four decimal places");
        }
        if (const auto tick = keys["tick"].duration()) {
            if (const auto rate = tickRate(*tick, clock.framesPerSecond))
                clock.ticksPerSecond = *rate;
            else
                keys["tick"].expected(
                    R"(a simple duration from 0.5ms to 1s, such as "1ms" or "1f")");
        }
    });
    return clock;
}

std::optional<Speed> readSpeed(const json::Field& field, const Clock& clock) {
    return field.value().isFalse()
               ? 0
               : readSpeedOr(field, clock,
                             "a speed with its unit: the time a row takes (\"500ms\", \"30f\"), "
                             "rows a frame (\"20G\", \"1/60G\"), \"instant\" or false for none");
}

std::optional<SoftDropSpeed> readSoftDropSpeed(const json::Field& field, const Clock& clock) {
    const auto factor = Decimal::parse(beforeUnit(field, 'x').value_or("")).value_or(Decimal{});
    const std::int64_t whole = factor.billionths / Decimal::scale;
    if (factor.billionths % Decimal::scale == 0 && whole >= 1 && whole <= limits::maxFactor)
        return SoftDropSpeed{.factor = static_cast<int>(whole)};
    const auto speed = readSpeedOr(
        field, clock,
        "a speed with its unit: the time a row takes (\"500ms\", \"30f\"), rows a frame (\"20G\", "
        "\"1/60G\"), \"instant\" or a whole multiple of gravity from \"1x\" to \"1000x\"");
    if (speed == 0)
        field.error(
            R"(a soft drop must move; to have none, set the top-level "soft_drop" to false)");
    return speed ? std::optional(SoftDropSpeed{.speed = *speed}) : std::nullopt;
}

} // namespace kickwell
