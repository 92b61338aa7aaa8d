#pragma once

#include "app/platform/event.hpp"

#include <vector>

namespace sf {
class Window;
} // namespace sf

namespace kickwell::app {

/// Appends all of the window's waiting events, with positions and sizes in pixels.
void pollWindowEvents(sf::Window& window, std::vector<WindowEvent>& events);

} // namespace kickwell::app
