#pragma once

#include "app/audio/audio.hpp"
#include "app/input/input_mapper.hpp"
#include "app/render/canvas.hpp"

#include <vector>

namespace kickwell::app {

/// The part of the game that widgets use. The shell's `Context` converts to it.
struct UiContext {
    Canvas* canvas;
    const InputMapper* input;
    Audio* audio;
    std::vector<Command>* clickedCommands; ///< To be delivered as if they were pressed.
};

} // namespace kickwell::app
