#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

[[nodiscard]] std::unique_ptr<Scene> makeSettingsScene(Context& context);

/// The same over a paused game, whose music and handling it leaves as they are.
[[nodiscard]] std::unique_ptr<Scene> makePausedSettingsScene(Context& context);

} // namespace kickwell::app
