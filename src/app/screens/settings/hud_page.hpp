#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The settings for what is shown around the board.
[[nodiscard]] std::unique_ptr<Scene> makeHudPage(Context& context);

} // namespace kickwell::app
