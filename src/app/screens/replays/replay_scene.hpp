#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The viewer. It gets the replay ready on the worker, and closes with a notice if it is refused.
[[nodiscard]] std::unique_ptr<Scene> makeReplayScene(Context& context,
                                                     const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Scene> makeReplayScene(Context& context, Replay replay);

} // namespace kickwell::app
