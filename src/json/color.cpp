#include "json/color.hpp"

#include "base/text.hpp"

#include <array>
#include <charconv>

namespace kickwell::json {
namespace {

struct NamedColor {
    std::string_view name;
    std::string_view digits;
};

constexpr std::array<NamedColor, 16> namedColors{{
    {"black", "000000"},
    {"blue", "3d6be8"},
    {"brown", "9c6b3f"},
    {"cyan", "35c7e0"},
    {"gray", "8a8f9c"},
    {"green", "4fc95a"},
    {"grey", "8a8f9c"},
    {"lime", "a6e03a"},
    {"magenta", "e04fd0"},
    {"orange", "f2922e"},
    {"pink", "f58fb8"},
    {"purple", "a650dc"},
    {"red", "e8474f"},
    {"teal", "26a69a"},
    {"white", "ffffff"},
    {"yellow", "f2d13a"},
}};

} // namespace

std::optional<Color> Color::parse(std::string_view text) {
    std::string digits = lowerCase(trimmed(text));
    for (const NamedColor& color : namedColors)
        if (color.name == digits) digits = color.digits;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6) digits += "ff";
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    const auto channel = [bits](unsigned shift) {
        return static_cast<std::uint8_t>(bits >> shift);
    };
    return Color{channel(24), channel(16), channel(8), channel(0)};
}

std::vector<std::string> Color::names() {
    std::vector<std::string> names;
    names.reserve(namedColors.size());
    for (const NamedColor& color : namedColors) names.emplace_back(color.name);
    return names;
}

} // namespace kickwell::json
