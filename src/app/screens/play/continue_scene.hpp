#pragma once

#include "app/screens/play/game_choice.hpp"

// Scenes that fetch a kept game off the main thread, and then give way to it.
namespace kickwell::app {

/// Goes on with the `LeftGame` of this id, under the rules that it was played by.
[[nodiscard]] std::unique_ptr<Scene> makeContinueScene(Context& context, const std::string& id);

/// Goes on with the latest game of the context's `resume` mode and rules, or else begins one.
[[nodiscard]] std::unique_ptr<Scene> makeResumeScene(Context& context, const GameChoice& choice);

} // namespace kickwell::app
