#pragma once

#include "app/audio/audio.hpp"
#include "kickwell/engine.hpp"

#include <span>

namespace kickwell::app {

/// Plays the effects for the events of one tick.
void playSounds(Audio& audio, std::span<const Event> events, const Engine& engine);

} // namespace kickwell::app
