#pragma once

#include "app/shell/context.hpp"

#include <memory>

namespace kickwell::app {

/// It plays the music, so that a piece and its volume can be judged: a paused game's if `isInGame`.
[[nodiscard]] std::unique_ptr<Scene> makeSoundPage(Context& context, bool isInGame);

} // namespace kickwell::app
