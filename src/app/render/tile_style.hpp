#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

/// A theme's "tiles". How blocks and the well are drawn.
struct TileStyle {};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] TileStyle readTileStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
