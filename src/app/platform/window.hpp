#pragma once

#include "app/platform/event.hpp"
#include "app/platform/frame.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app {

constexpr Vec minimumWindowSize{800, 600};

struct WindowOptions {
    bool fullScreen = false;
    bool vsync = true;
    Image icon;                           ///< May be empty.
    std::vector<std::string> padMappings; ///< The lines of the player's gamecontrollerdb.txt.
    Vec size;                             ///< Of the window; 0 suits it to the desktop.
};

/// The game's window, with the input, the clipboard and the keyboard layout that come with it.
/// Use it from the main thread only.
class Window {
public:
    virtual ~Window() = default;

    /// What happened since the last call, valid until the next. Cheap enough for 1 kHz.
    [[nodiscard]] virtual std::span<const WindowEvent> poll() = 0;

    /// Takes `frame` in place of any that still waits to be drawn, and leaves in it one whose
    /// buffers can be filled again. It never waits for vsync; the caller caps the frame rate.
    virtual void present(Frame& frame) = 0;

    /// Whether everything presented has been drawn.
    [[nodiscard]] virtual bool readyForFrame() const = 0;

    /// The size to lay out for, in which mouse positions are given too. It is the size in pixels,
    /// unless a window manager forces less than the minimum; then frames are scaled down.
    [[nodiscard]] virtual Vec size() const = 0;

    /// Makes the title "Kickwell - DETAIL", or "Kickwell" if `detail` is empty.
    virtual void setTitle(std::string_view detail) = 0;

    /// Re-creates the window, so the next poll reports focus lost, focus gained and a new size.
    virtual void setFullScreen(bool fullScreen) = 0;
    virtual void setVsync(bool vsync) = 0;
    virtual void setCursorVisible(bool visible) = 0;

    /// These two are in UTF-8.
    [[nodiscard]] virtual std::string clipboardText() const = 0;
    virtual void setClipboardText(std::string_view text) = 0;

    /// What the player's keyboard layout prints on `key`.
    [[nodiscard]] virtual std::string keyLabel(Key key) const = 0;
    /// What events call the key that is where a US keyboard has `place`.
    [[nodiscard]] virtual Key keyAt(Key place) const = 0;
};

} // namespace kickwell::app
