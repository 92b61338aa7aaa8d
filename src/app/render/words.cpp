#include "app/render/words.hpp"

#include <cmath>

namespace kickwell::app {
namespace {

std::string zeroPadded(std::int64_t number, int digits) {
    const std::string text = std::to_string(number);
    return std::string(std::max<std::ptrdiff_t>(0, digits - std::ssize(text)), '0') + text;
}

std::int64_t powerOfTen(int exponent) { return std::llround(std::pow(10, exponent)); }

} // namespace

std::string countText(std::int64_t count, const std::string& noun, const std::string& plural) {
    if (count == 1) return "1 " + noun;
    return groupedDigits(count) + ' ' + (plural.empty() ? noun + 's' : plural);
}

std::string clockText(std::chrono::microseconds time, int decimals) {
    const std::int64_t micro = std::max<std::int64_t>(0, time.count());
    const std::int64_t seconds = micro / 1'000'000;
    std::string text =
        seconds < 3600 ? std::to_string(seconds / 60)
                       : std::to_string(seconds / 3600) + ":" + zeroPadded(seconds / 60 % 60, 2);
    text += ":" + zeroPadded(seconds % 60, 2);
    if (decimals > 0)
        text += "." + zeroPadded(micro % 1'000'000 / powerOfTen(6 - decimals), decimals);
    return text;
}

std::string rateText(double amount, double per, int decimals) {
    const std::int64_t unit = powerOfTen(decimals);
    const std::int64_t rate = per > 0 ? std::llround(amount / per * static_cast<double>(unit)) : 0;
    return groupedDigits(rate / unit) +
           (decimals > 0 ? "." + zeroPadded(rate % unit, decimals) : "");
}

std::string clearName(int lines) {
    constexpr std::array names{"", "Single", "Double", "Triple", "Quad", "Quint"};
    return lines < std::ssize(names) ? names.at(lines) : std::to_string(lines) + " lines";
}

std::string spinName(std::string_view piece, Spin spin) {
    if (spin == Spin::None) return "";
    return (spin == Spin::Mini ? "Mini " : "") + std::string{piece} + "-spin";
}

std::string_view gameOverTitle(GameOver reason) {
    return std::array{"Block out", "Lock out", "Top out"}.at(indexOf(reason));
}

std::string_view gameOverExplanation(GameOver reason) {
    return std::array{"there was no room for the next piece.",
                      "a piece locked above the top of the well.", "the stack rose too high."}
        .at(indexOf(reason));
}

} // namespace kickwell::app
