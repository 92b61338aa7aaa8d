#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::json {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// Reads "#rgb", "#rrggbb", "#rrggbbaa" or one of `names()`, in any letter case.
    [[nodiscard]] static std::optional<Color> parse(std::string_view text);
    [[nodiscard]] static std::vector<std::string> names();

    bool operator==(const Color&) const = default;
};

} // namespace kickwell::json
