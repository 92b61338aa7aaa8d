#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

[[nodiscard]] std::unique_ptr<Scene> makeSettingsScene(Context& context);

/// The same over a paused game, whose music and handling it leaves as they are.
[[nodiscard]] std::unique_ptr<Scene> makePausedSettingsScene(Context& context);

/// The handling and controls of one of two friends.
[[nodiscard]] std::unique_ptr<Scene> makePlayerSettingsScene(Context& context, int seat,
                                                             const VersusDevices& devices);

} // namespace kickwell::app
