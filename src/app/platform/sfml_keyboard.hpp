#pragma once

#include "app/platform/event.hpp"

#include <memory>

namespace sf {
class Window;
} // namespace sf

namespace kickwell::app {

/// The player's keyboard layout, and the keys that SFML 2.5 drops under it on X11.
class Keyboard {
public:
    Keyboard();
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    /// Call each time that the window has been created.
    void watch(const sf::Window& window);

    /// Appends the presses and releases that SFML does not report. Call before polling SFML, so
    /// that a key comes before its text.
    void poll(std::vector<WindowEvent>& events);

    /// What is printed on `key`.
    [[nodiscard]] std::string label(Key key) const;
    /// What events call the key that is where a US keyboard has `place`.
    [[nodiscard]] Key keyAt(Key place) const;

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace kickwell::app
