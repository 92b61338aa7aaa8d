#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Asks what the context's mode leaves open, such as the level or the rival; if nothing, plays.
[[nodiscard]] std::unique_ptr<Scene> makeStartScene(Context& context);

} // namespace kickwell::app
