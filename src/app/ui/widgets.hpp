#pragma once

#include "app/render/canvas.hpp"

#include <optional>
#include <string>

// The small parts from which every scene is built, so that all look alike.
namespace kickwell::app {

inline constexpr float hintBarHeight = 48;
inline constexpr float gutter = 24;

/// The part of the canvas that a menu scene fills: centred, not too wide, and above the hints.
[[nodiscard]] Rect pageOf(const Canvas& canvas, float maxWidth = 1040);

/// Draws a scene's heading, and cuts it off the top of `page`.
void cutHeading(Canvas& canvas, Rect& page, std::string_view title, std::string_view detail = {});

void drawPanel(Canvas& canvas, const Rect& area, std::optional<Color> edge = {});

/// Small capitals that name what follows. Returns their width.
float drawCaption(Canvas& canvas, std::string_view text, Vec at, Align align = Align::Left,
                  float maxWidth = 0);

/// Makes `style` smaller until `text` is no wider than `width`, and at last cuts it short.
void shrinkToFit(Canvas& canvas, std::string_view text, TextStyle& style, float width);

/// A key or button with its left edge at `at`; returns its width.
float drawKeycap(Canvas& canvas, std::string_view label, Vec at);
[[nodiscard]] float keycapWidth(Canvas& canvas, std::string_view label);

/// It points left for a `direction` of -1, and right for 1.
void drawChevron(Canvas& canvas, Vec center, float direction, Color color);

/// Darkens all that has been drawn, for an overlay.
void drawVeil(Canvas& canvas, float strength = 0.6F);

} // namespace kickwell::app
