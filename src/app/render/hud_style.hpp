#pragma once

#include "app/render/theme_fields.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// A theme's "hud". How the figures beside the well look.
struct HudStyle {
    std::vector<std::string> items; ///< For `applyHudList`.
    bool isSlanted = true;          ///< Of callouts and badges.
    Color combo;
};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] HudStyle readHudStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
