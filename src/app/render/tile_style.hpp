#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

enum class WellFrame : std::uint8_t { Line, Double, Steel };

/// A theme's "tiles". How blocks and the well are drawn.
struct TileStyle {
    WellFrame frame = WellFrame::Line;
    float stackDimming = 0.14F;
    std::optional<Color> stackOutline;
    std::vector<std::vector<Color>> palettes; ///< One for each level, in turn.
};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] TileStyle readTileStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
