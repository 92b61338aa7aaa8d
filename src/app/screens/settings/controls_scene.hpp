#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Every command with its bindings, the presets and the pad's tuning.
[[nodiscard]] std::unique_ptr<Scene> makeControlsScene(Context& context);

} // namespace kickwell::app
