#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Lies over the scene that plays `recorder`.
[[nodiscard]] std::unique_ptr<Scene> makePauseScene(Context& context, const Recorder& recorder,
                                                    const std::function<void()>& restart);

} // namespace kickwell::app
