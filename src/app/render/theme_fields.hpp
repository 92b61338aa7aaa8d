#pragma once

#include "app/render/theme.hpp"
#include "json/reader.hpp"

#include <vector>

// What the readers of a theme's sections share.
namespace kickwell::app {

inline constexpr std::size_t maxListLength = 64;

/// Leaves `color` as it is if the field is absent or wrong.
void readThemeColor(const json::Field& field, Color& color);

/// The field must be there, with at least one colour.
[[nodiscard]] std::vector<Color> readThemeColors(const json::Field& field);

} // namespace kickwell::app
