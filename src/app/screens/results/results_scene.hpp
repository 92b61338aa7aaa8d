#pragma once

#include "app/shell/context.hpp"

#include <future>

namespace kickwell::app {

/// What is known of a game besides its recording.
struct GameReport {
    std::shared_future<SavedGame> saved;
    PlayerNames names;
    std::vector<Moment> bestSplits;     ///< Of the best game before this one.
    std::optional<int> finesseFaults;   ///< If the player was coached.
    std::optional<std::string> forfeit; ///< Why the opponent gave up.
    bool isSeeded = false;
};

/// `again` makes the next game.
[[nodiscard]] std::unique_ptr<Scene> makeResultsScene(Context& context, Recorder recorder,
                                                      GameReport report, SceneMaker again);

} // namespace kickwell::app
