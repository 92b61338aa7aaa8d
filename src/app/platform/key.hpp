#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace kickwell::app {

// clang-format off
/// A place on the keyboard, named after what a US keyboard has there. SFML 2.5 knows no places, so
/// there it is the key that bears this name in the player's layout.
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp,
    PageDown, Pause, Menu, LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    LeftSystem, RightSystem, Minus, Equal, LeftBracket, RightBracket, Backslash, Semicolon,
    Apostrophe, Grave, Comma, Period, Slash, NumpadPlus, NumpadMinus, NumpadMultiply, NumpadDivide,
    NumpadEnter, NumpadPeriod, CapsLock, ExtraBackslash, Unknown,
};
// clang-format on

/// The number of keys, `Key::Unknown` aside.
constexpr std::size_t keyCount = static_cast<std::size_t>(Key::Unknown);

/// The key's name in files: "a", "7", "f11", "numpad_4", "left_shift".
[[nodiscard]] std::string keyName(Key key);

/// What a US keyboard prints on the key: "A", "Esc", "Left Shift", "←".
[[nodiscard]] std::string usKeyLabel(Key key);

/// The key that types `character` unshifted on a US keyboard, if one does.
[[nodiscard]] Key usKeyOf(char32_t character);

/// Keycaps show capitals. This covers the Latin, Greek and Cyrillic letters that have a key.
[[nodiscard]] char32_t keycapCapital(char32_t letter);

} // namespace kickwell::app
