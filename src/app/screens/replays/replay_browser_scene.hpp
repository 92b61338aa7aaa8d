#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Lists the player's replays, newest first.
[[nodiscard]] std::unique_ptr<Scene> makeReplayBrowserScene(Context& context);

} // namespace kickwell::app
