#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kickwell::json {

/// A decimal number that is exact to nine places, read without floating point.
struct Decimal {
    static constexpr std::int64_t scale = 1'000'000'000;
    std::int64_t billionths = 0;

    /// Nothing if `text` is no number or beyond nine thousand million. Further places are rounded.
    [[nodiscard]] static std::optional<Decimal> parse(std::string_view text);

    [[nodiscard]] double toDouble() const { return static_cast<double>(billionths) / scale; }
    /// The shortest spelling, such as "0.5".
    [[nodiscard]] std::string text() const;

    auto operator<=>(const Decimal&) const = default;
};

/// A length of time as a person wrote it: "500ms", "0.5s", "2min" or "30f".
struct Duration {
    Decimal amount; ///< frames if `inFrames`, and otherwise milliseconds
    bool inFrames = false;

    /// Nothing unless `text` is a number that is not negative, followed by a unit.
    [[nodiscard]] static std::optional<Duration> parse(std::string_view text);

    [[nodiscard]] double milliseconds(double frameRate = 60) const {
        return inFrames ? amount.toDouble() * 1000 / frameRate : amount.toDouble();
    }
    [[nodiscard]] std::string text() const;

    bool operator==(const Duration&) const = default;
};

/// A number's digits if it is whole, so "10.0" and "1e1" give "10".
[[nodiscard]] std::optional<std::string> wholeDigits(std::string_view number);

/// Whether two spellings are of the same number.
[[nodiscard]] bool sameNumber(std::string_view left, std::string_view right);

} // namespace kickwell::json
