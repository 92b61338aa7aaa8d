#pragma once

#include "app/platform/key.hpp"

namespace kickwell::app {

/// The key for a value of `sf::Keyboard::Key`.
[[nodiscard]] Key keyOfCode(int code);

/// The key for a value of `sf::Keyboard::Scancode`; unknown on SFML 2.5, which has none.
[[nodiscard]] Key keyOfScancode(int scancode);

/// What the player's keyboard layout prints on `key`. Needs an open window.
[[nodiscard]] std::string layoutKeyLabel(Key key);

} // namespace kickwell::app
