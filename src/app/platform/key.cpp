#include "app/platform/key.hpp"

#include <fmt/format.h>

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
    if (key <= Key::F12) return fmt::format("f{}", keysBetween(Key::F1, key) + 1);
    if (key <= Key::Numpad9) return fmt::format("numpad_{}", keysBetween(Key::Numpad0, key));
    return std::string(wordsOf(key).name);
}

std::string usKeyLabel(Key key) {
    if (key <= Key::Z) return {static_cast<char>('A' + keysBetween(Key::A, key))};
    if (key <= Key::Digit9) return keyName(key);
    if (key <= Key::F12) return fmt::format("F{}", keysBetween(Key::F1, key) + 1);
    if (key <= Key::Numpad9)
        return fmt::format("Num {digit}", fmt::arg("digit", keysBetween(Key::Numpad0, key)));
    return std::string(wordsOf(key).label);
}

Key usKeyOf(char32_t character) {
    static constexpr std::u32string_view lettersAndDigits = U"abcdefghijklmnopqrstuvwxyz0123456789";
    static constexpr std::u32string_view marks = U"-=[]\\;'`,./";
    if (const std::size_t at = lettersAndDigits.find(character); at < lettersAndDigits.size())
        return static_cast<Key>(at);
    if (const std::size_t at = marks.find(character); at < marks.size())
        return static_cast<Key>(static_cast<std::size_t>(Key::Minus) + at);
    return Key::Unknown;
}

char32_t keycapCapital(char32_t letter) {
    if (letter == U'ё') return U'Ё';
    const bool latin =
        (letter >= U'a' && letter <= U'z') || (letter >= U'à' && letter <= U'þ' && letter != U'÷');
    const bool greek = letter >= U'α' && letter <= U'ω' && letter != U'ς';
    const bool cyrillic = letter >= U'а' && letter <= U'я';
    return latin || greek || cyrillic ? letter - 0x20 : letter;
}

} // namespace kickwell::app
