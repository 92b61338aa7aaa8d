#pragma once

#include "app/screens/play/game_choice.hpp"

namespace kickwell::app {

[[nodiscard]] std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice);

/// Sees a game after each of its ticks, as the window's benchmark does.
using TickListener = std::function<void(const Game&)>;

/// Plays on a game from a replay, under the replay's own rules. It starts paused.
[[nodiscard]] std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder,
                                                       TickListener listener = {});

} // namespace kickwell::app
