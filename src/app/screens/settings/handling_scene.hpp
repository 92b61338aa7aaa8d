#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The player's handling, and a board to try it on. `isInGame` if a paused game lies below.
[[nodiscard]] std::unique_ptr<Scene> makeHandlingScene(Context& context, bool isInGame);

} // namespace kickwell::app
