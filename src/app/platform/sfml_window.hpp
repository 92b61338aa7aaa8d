#pragma once

#include "app/platform/window.hpp"

#include <future>
#include <memory>

namespace kickwell::app {

/// The connection to the display, and the graphics driver.
struct Graphics;

/// Loading the driver is a third of the start, so where the system allows, it begins at once on
/// another thread. The result is a `std::runtime_error`, with one line for the player, if there is
/// no display.
[[nodiscard]] std::future<std::shared_ptr<Graphics>> loadGraphics();

/// A window that draws on a thread of its own, so that neither vsync nor a slow frame holds up
/// input.
[[nodiscard]] std::unique_ptr<Window> openSfmlWindow(std::shared_ptr<Graphics> graphics,
                                                     WindowOptions options);

} // namespace kickwell::app
