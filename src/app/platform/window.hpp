#pragma once

#include "app/platform/event.hpp"
#include "app/platform/frame.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace kickwell::app {

constexpr Vec minimumWindowSize{800, 600};

struct WindowOptions {
    bool fullScreen = false;
    bool vsync = true;
    Vec size;   ///< Zero chooses a size that suits the desktop.
    Image icon; ///< May be empty.
};

/// The game's window. Use it from the main thread only; it draws on a thread of its own, so that
/// neither vsync nor a slow frame holds up `poll`.
class Window {
public:
    /// Throws `std::runtime_error`, with one line for the player, if there is no display.
    explicit Window(WindowOptions options = {});
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// What happened since the last call, valid until the next. Cheap enough for 1 kHz.
    [[nodiscard]] std::span<const WindowEvent> poll();

    /// Hands `frame` to the render thread in place of any that still waits, and leaves in it an
    /// empty frame whose buffers can be filled again. The caller caps the frame rate.
    void present(Frame& frame);

    /// Whether everything presented has been drawn.
    [[nodiscard]] bool readyForFrame() const;

    /// The size to lay out for, in which mouse positions are given too. It is the size in pixels,
    /// unless a window manager forces less than the minimum; then frames are scaled down.
    [[nodiscard]] Vec size() const;

    /// Makes the title "Kickwell - DETAIL", or "Kickwell" if `detail` is empty.
    void setTitle(std::string_view detail);

    /// Re-creates the window, so the next poll reports focus lost, focus gained and a new size.
    void setFullScreen(bool fullScreen);
    void setVsync(bool vsync);
    void setCursorVisible(bool visible);

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

/// The clipboard's text, as UTF-8. Needs an open window.
[[nodiscard]] std::string clipboardText();
void setClipboardText(std::string_view text);

/// What the player's keyboard layout prints on `key`. Needs an open window.
[[nodiscard]] std::string layoutKeyLabel(Key key);

} // namespace kickwell::app
