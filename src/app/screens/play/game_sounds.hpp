#pragma once

#include "app/audio/audio.hpp"
#include "kickwell/engine.hpp"

#include <span>

namespace kickwell::app {

/// Plays the effects for the events of one tick. `side` is where the board stands, from -1, left,
/// to 1; the piece is heard from its column.
void playSounds(Audio& audio, std::span<const Event> events, const Engine& engine, float side = 0);

} // namespace kickwell::app
