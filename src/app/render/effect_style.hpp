#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

/// A theme's "effects". How clears, drops and kicks look.
struct EffectStyle {};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] EffectStyle readEffectStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
