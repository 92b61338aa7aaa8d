#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The practice room, on an empty board under the ruleset in use.
[[nodiscard]] std::unique_ptr<Scene> makePracticeScene(Context& context);

/// The same, with its perfect-clear drill begun.
[[nodiscard]] std::unique_ptr<Scene> makeDrillScene(Context& context);

/// The room on a moment of any game. It keeps that game's rules, whatever the files say.
[[nodiscard]] std::unique_ptr<Scene> makePracticeSceneAt(Context& context, const Engine& moment);

} // namespace kickwell::app
