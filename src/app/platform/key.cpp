#include "app/platform/key.hpp"

#include <array>
#include <string_view>

namespace kickwell::app {
namespace {

struct KeyWords {
    std::string_view name;
    std::string_view label;
};

constexpr int keysBetween(Key first, Key key) {
    return static_cast<int>(key) - static_cast<int>(first);
}

/// The keys from `Key::Left` on, in order.
constexpr auto namedKeys = std::to_array<KeyWords>({
    {"left", "←"},
    {"right", "→"},
    {"up", "↑"},
    {"down", "↓"},
    {"space", "Space"},
    {"enter", "Enter"},
    {"escape", "Esc"},
    {"tab", "Tab"},
    {"backspace", "Backspace"},
    {"insert", "Ins"},
    {"delete", "Del"},
    {"home", "Home"},
    {"end", "End"},
    {"page_up", "Page Up"},
    {"page_down", "Page Down"},
    {"pause", "Pause"},
    {"menu", "Menu"},
    {"left_shift", "Left Shift"},
    {"right_shift", "Right Shift"},
    {"left_control", "Left Ctrl"},
    {"right_control", "Right Ctrl"},
    {"left_alt", "Left Alt"},
    {"right_alt", "Right Alt"},
    {"left_system", "Left Super"},
    {"right_system", "Right Super"},
    {"minus", "-"},
    {"equal", "="},
    {"left_bracket", "["},
    {"right_bracket", "]"},
    {"backslash", "\\"},
    {"semicolon", ";"},
    {"apostrophe", "'"},
    {"grave", "`"},
    {"comma", ","},
    {"period", "."},
    {"slash", "/"},
    {"numpad_plus", "Num +"},
    {"numpad_minus", "Num -"},
    {"numpad_multiply", "Num *"},
    {"numpad_divide", "Num /"},
    {"numpad_enter", "Num Enter"},
    {"numpad_period", "Num ."},
    {"caps_lock", "Caps Lock"},
    {"extra_backslash", "<"},
    {"unknown", "?"},
});
static_assert(namedKeys.size() == keysBetween(Key::Left, Key::Unknown) + 1);

const KeyWords& wordsOf(Key key) {
    return namedKeys.at(static_cast<std::size_t>(keysBetween(Key::Left, key)));
}

} // namespace

std::string keyName(Key key) {
    if (key <= Key::Z) return {static_cast<char>('a' + keysBetween(Key::A, key))};
    if (key <= Key::Digit9) return std::to_string(keysBetween(Key::Digit0, key));
    if (key <= Key::F12) return "f" + std::to_string(keysBetween(Key::F1, key) + 1);
    if (key <= Key::Numpad9) return "numpad_" + std::to_string(keysBetween(Key::Numpad0, key));
    return std::string(wordsOf(key).name);
}

std::string usKeyLabel(Key key) {
    if (key <= Key::Z) return {static_cast<char>('A' + keysBetween(Key::A, key))};
    if (key <= Key::Digit9) return keyName(key);
    if (key <= Key::F12) return "F" + std::to_string(keysBetween(Key::F1, key) + 1);
    if (key <= Key::Numpad9) return "Num " + std::to_string(keysBetween(Key::Numpad0, key));
    return std::string(wordsOf(key).label);
}

} // namespace kickwell::app
