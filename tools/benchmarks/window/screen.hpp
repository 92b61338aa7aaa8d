#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace kickwell::bench {

struct Area {
    int x = 0, y = 0, width = 1, height = 1;
};

/// The X display, with no window manager and at most one window.
class Screen {
public:
    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// What is on the screen there, in rows from the top.
    [[nodiscard]] std::vector<std::uint32_t> pixels(Area area) const;

    /// Whether the place where windows open is still the black of an empty desktop.
    [[nodiscard]] bool isBlank() const;

    [[nodiscard]] bool hasWindow() const { return window() != 0; }
    [[nodiscard]] Area windowArea() const;
    [[nodiscard]] std::string windowTitle() const;

    /// Also gives it the focus, and makes it the target of `sendKey`.
    void placeWindow(Area area);

    /// As if another program were clicked.
    void takeFocus();
    /// Until it has done all that it was asked.
    void waitForServer() const;

    /// `key` is X's name for it, such as "Left".
    void sendKey(const char* key, bool down);

private:
    [[nodiscard]] unsigned long window() const;

    struct Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace kickwell::bench
