#pragma once

#include "app/screens/title/card.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

struct CardPage {
    std::string title;
    /// Asked again whenever the files or the records may have changed.
    std::function<std::vector<CardGroup>()> list;
    std::string first; ///< The id of the card to begin on.
    std::string confirmText = "Open";
    std::string detail; ///< Beside the title.
    /// Opens the choice of rules, for a page whose cards depend on it.
    SceneMaker makeRules;
    std::string homeLabel;     ///< See `Scene::homeLabel`.
    bool countsMedals = false; ///< Each group says how many of its cards have one.
};

/// What a card does that opens a scene.
[[nodiscard]] std::function<void()> opening(Context& context,
                                            std::unique_ptr<Scene> (*make)(Context&));

/// Cards in a grid, their groups down the left side, and the chosen card's details below.
[[nodiscard]] std::unique_ptr<Scene> makeCardScene(Context& context, CardPage page);

} // namespace kickwell::app
