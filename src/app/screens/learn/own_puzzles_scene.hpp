#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// Makes new puzzles for the player's ruleset, and then gives way to them.
[[nodiscard]] std::unique_ptr<Scene> makeOwnPuzzlesScene(Context& context);

} // namespace kickwell::app
