#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

/// A theme's "scenery". The city behind every screen.
struct SceneryStyle {};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] SceneryStyle readSceneryStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
