#pragma once

#include "app/platform/event.hpp"

#include <bitset>
#include <optional>
#include <vector>

namespace sf {
class Window;
} // namespace sf

namespace kickwell::app {

/// Appends all of the window's waiting events, with positions and sizes in pixels.
void pollWindowEvents(sf::Window& window, std::vector<WindowEvent>& events);

/// Makes pad events by comparing states. SFML's own are silent about pads that were there before
/// the window, and about whatever changed while it was re-created.
class PadWatcher {
public:
    /// Call after polling the window, which is what refreshes the states.
    void poll(std::vector<WindowEvent>& events);

private:
    struct Reading {
        std::bitset<padButtonCount> buttons;
        std::array<float, padAxisCount> axes{};
    };

    [[nodiscard]] static Reading read(int pad);
    static void compare(int pad, const Reading& before, const Reading& now,
                        std::vector<WindowEvent>& events);

    std::array<std::optional<Reading>, maxPads> readings_;
};

} // namespace kickwell::app
