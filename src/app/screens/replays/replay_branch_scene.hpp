#pragma once

#include "app/shell/context.hpp"
#include "replay/playback.hpp"

namespace kickwell::app {

/// Lies over the viewer of `playback`, and offers the ways to go on from this moment.
[[nodiscard]] std::unique_ptr<Scene> makeReplayBranchScene(Context& context,
                                                           const Playback& playback);

} // namespace kickwell::app
