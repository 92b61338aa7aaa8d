#pragma once

#include "app/platform/window.hpp"

#include <memory>

namespace kickwell::app {

/// A window that draws on a thread of its own, so that neither vsync nor a slow frame holds up
/// input. Throws `std::runtime_error`, with one line for the player, if there is no display.
[[nodiscard]] std::unique_ptr<Window> openSfmlWindow(WindowOptions options);

} // namespace kickwell::app
