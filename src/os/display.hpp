#pragma once

#include <memory>

namespace kickwell::os {

/// Connects to the display, where the system has such a thing, until the result is destroyed.
/// Throws `std::runtime_error`, with one line for the player, if no window can open.
///
/// Call it before touching SFML, which aborts if it cannot connect, and keep the result meanwhile:
/// an X server whose last client leaves resets, and turns away whoever comes during that.
[[nodiscard]] std::shared_ptr<void> connectToDisplay();

/// Counts as the player's activity, which the system does not see in a pad's buttons.
void postponeScreensaver(void* display);

} // namespace kickwell::os
