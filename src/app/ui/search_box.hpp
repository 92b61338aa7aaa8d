#pragma once

#include "app/platform/event.hpp"
#include "app/render/canvas.hpp"

#include <functional>
#include <string>
#include <string_view>

// For a screen on which typing searches.
namespace kickwell::app {

inline constexpr std::size_t longestQuery = 40;

/// Returns whether the event is a key for the search, whatever else it is bound to: one that types,
/// or Backspace, which has `search` called with a shorter query.
[[nodiscard]] bool takeSearchKey(const WindowEvent& event, std::string_view query,
                                 const std::function<void(std::string)>& search);

/// Draws the box at the right of a page's heading, and returns where.
Rect drawSearchBox(Canvas& canvas, Rect page, std::string_view query);

} // namespace kickwell::app
