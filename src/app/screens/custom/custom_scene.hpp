#pragma once

#include "app/screens/custom/custom_game.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

/// Changes, plays and saves `game`, which must outlive the scene.
[[nodiscard]] std::unique_ptr<Scene> makeCustomScene(Context& context, CustomGame& game);

} // namespace kickwell::app
