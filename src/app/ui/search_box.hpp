#pragma once

#include "app/platform/key.hpp"
#include "app/render/canvas.hpp"

#include <string_view>

// For a screen on which typing searches.
namespace kickwell::app {

inline constexpr std::size_t longestQuery = 40;

/// Such a key is for the search, whatever else it is bound to.
[[nodiscard]] bool typesCharacter(Key key);

/// Draws the box at the right of a page's heading, and returns where.
Rect drawSearchBox(Canvas& canvas, Rect page, std::string_view query);

} // namespace kickwell::app
