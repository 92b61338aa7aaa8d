#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Lies over the scene that plays `recorder`. `again` makes the game that a restart begins.
[[nodiscard]] std::unique_ptr<Scene> makePauseScene(Context& context, const Recorder& recorder,
                                                    SceneMaker again);

} // namespace kickwell::app
