#pragma once

#include "app/screens/play/game_start.hpp"

namespace kickwell::app {

/// Begins a game of the context's mode, or goes on with it if the mode resumes.
[[nodiscard]] std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice);

[[nodiscard]] std::unique_ptr<Scene> makePlaySceneFrom(Context& context, GameStart start);

/// Sees a game after each of its ticks, as the window's benchmark does.
using TickListener = std::function<void(const Game&)>;

/// Plays on a game from a replay, under the replay's own rules. It starts paused.
[[nodiscard]] std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder,
                                                       TickListener listener = {});

} // namespace kickwell::app
