#pragma once

#include "app/shell/context.hpp"
#include "replay/playback.hpp"

namespace kickwell::app {

/// Shows a replay that is ready. `makeReplayScene` gets one ready first.
[[nodiscard]] std::unique_ptr<Scene> makeReplayViewer(Context& context, Playback playback);

} // namespace kickwell::app
