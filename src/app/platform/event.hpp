#pragma once

#include "app/platform/frame.hpp"
#include "app/platform/key.hpp"

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace kickwell::app {

constexpr int maxPads = 8;
constexpr int padButtonCount = 128;
constexpr int padAxisCount = 16;

/// Which stick or trigger each axis is differs from pad to pad. The hat counts as the two Pov axes,
/// and any axes that have no name follow from `FirstOther` on.
enum class PadAxis : std::uint8_t { X, Y, Z, R, U, V, PovX, PovY, FirstOther };

/// The pads that SDL can tell by their USB ids.
enum class PadFamily : std::uint8_t {
    Other,
    Xbox360,
    XboxOne,
    PlayStation3,
    PlayStation4,
    PlayStation5,
    Switch,
};

enum class MouseButton : std::uint8_t { Left, Right, Middle };

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
    bool system = false; ///< Command, on a Mac.
};

struct PadIdentity {
    std::string name;
    int vendor = 0; ///< The USB ids; 0 where the pad has none.
    int product = 0;
    std::string guid; ///< SDL's name for this model on this kind of connection.
    PadFamily family = PadFamily::Other;
};

struct KeyEvent {
    Key key = Key::Unknown;
    bool down = true;
    Modifiers modifiers;
    Key symbol = Key::Unknown; ///< What the layout makes of `key`, for shortcuts such as Ctrl+V.
};

/// A printable character was typed.
struct TextEvent {
    std::string text; ///< UTF-8.
};

struct MouseMoveEvent {
    Vec position;
};

struct MouseButtonEvent {
    MouseButton button = MouseButton::Left;
    bool down = true;
    Vec position;
};

struct MouseWheelEvent {
    float steps = 0; ///< Positive is up.
    Vec position;
};

struct ResizeEvent {
    Vec size;
};

struct FocusEvent {
    bool focused = true;
};

struct CloseEvent {};

/// Also sent, by the first poll, for each pad that was there from the start.
struct PadConnectEvent {
    int pad = 0;
    PadIdentity identity;
    std::array<float, padAxisCount> axes{}; ///< Where the axes stood at that moment.
    std::string mapping;                    ///< Its line of SDL's database; empty if it is unknown.
    std::vector<PadAxis> axisOrder;         ///< The axes that the mapping calls a0, a1 and so on.
};

struct PadDisconnectEvent {
    int pad = 0;
};

struct PadButtonEvent {
    int pad = 0;
    int button = 0;
    bool down = true;
};

struct PadAxisEvent {
    int pad = 0;
    PadAxis axis = PadAxis::X;
    float value = 0; ///< From -1 to 1.
};

using WindowEvent = std::variant<KeyEvent, TextEvent, MouseMoveEvent, MouseButtonEvent,
                                 MouseWheelEvent, ResizeEvent, FocusEvent, CloseEvent,
                                 PadConnectEvent, PadDisconnectEvent, PadButtonEvent, PadAxisEvent>;

} // namespace kickwell::app
