#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

/// A theme's "hud". How the figures beside the well look.
struct HudStyle {};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] HudStyle readHudStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
