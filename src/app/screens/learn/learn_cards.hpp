#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The page of lessons, puzzles, practice and progress.
[[nodiscard]] std::unique_ptr<Scene> makeLearnScene(Context& context);

/// Whether the player has neither a record nor a solved stage yet.
[[nodiscard]] bool isNewcomer(const Context& context);

} // namespace kickwell::app
