#pragma once

#include "app/render/backdrop.hpp"
#include "match/game.hpp"

namespace kickwell::app {

/// How the city answers to the first seat of a game.
[[nodiscard]] CityMood moodOf(const Game& game);

} // namespace kickwell::app
