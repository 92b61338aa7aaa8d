#include "app/platform/sfml_keys.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Keyboard.hpp>

#include <array>
#include <span>

namespace kickwell::app {
namespace {

/// Keys that follow one another both in SFML's numbering and in ours.
struct KeyRun {
    int theirs = 0;
    int ours = 0;
    int length = 1;
};

template <typename Theirs>
constexpr KeyRun keyRun(Theirs theirs, Key ours, int length = 1) {
    return {static_cast<int>(theirs), static_cast<int>(ours), length};
}

Key keyIn(std::span<const KeyRun> runs, int theirs) {
    for (const KeyRun& run : runs)
        if (theirs >= run.theirs && theirs < run.theirs + run.length)
            return static_cast<Key>(run.ours + theirs - run.theirs);
    return Key::Unknown;
}

using KeyCode = sf::Keyboard::Key;

constexpr std::array codeRuns{
    keyRun(KeyCode::A, Key::A, 26),
    keyRun(KeyCode::Num0, Key::Digit0, 10),
    keyRun(KeyCode::F1, Key::F1, 12),
    keyRun(KeyCode::Numpad0, Key::Numpad0, 10),
    keyRun(KeyCode::Left, Key::Left),
    keyRun(KeyCode::Right, Key::Right),
    keyRun(KeyCode::Up, Key::Up),
    keyRun(KeyCode::Down, Key::Down),
    keyRun(KeyCode::Space, Key::Space),
    keyRun(KeyCode::Enter, Key::Enter),
    keyRun(KeyCode::Escape, Key::Escape),
    keyRun(KeyCode::Tab, Key::Tab),
    keyRun(KeyCode::Backspace, Key::Backspace),
    keyRun(KeyCode::Insert, Key::Insert),
    keyRun(KeyCode::Delete, Key::Delete),
    keyRun(KeyCode::Home, Key::Home),
    keyRun(KeyCode::End, Key::End),
    keyRun(KeyCode::PageUp, Key::PageUp),
    keyRun(KeyCode::PageDown, Key::PageDown),
    keyRun(KeyCode::Pause, Key::Pause),
    keyRun(KeyCode::Menu, Key::Menu),
    keyRun(KeyCode::Equal, Key::Equal),
    keyRun(KeyCode::Backslash, Key::Backslash),
    keyRun(KeyCode::Semicolon, Key::Semicolon),
    keyRun(KeyCode::Comma, Key::Comma),
    keyRun(KeyCode::Period, Key::Period),
    keyRun(KeyCode::Slash, Key::Slash),
    keyRun(KeyCode::LShift, Key::LeftShift),
    keyRun(KeyCode::RShift, Key::RightShift),
    keyRun(KeyCode::LControl, Key::LeftControl),
    keyRun(KeyCode::RControl, Key::RightControl),
    keyRun(KeyCode::LAlt, Key::LeftAlt),
    keyRun(KeyCode::RAlt, Key::RightAlt),
    keyRun(KeyCode::LSystem, Key::LeftSystem),
    keyRun(KeyCode::RSystem, Key::RightSystem),
    keyRun(KeyCode::Hyphen, Key::Minus),
    keyRun(KeyCode::LBracket, Key::LeftBracket),
    keyRun(KeyCode::RBracket, Key::RightBracket),
    keyRun(KeyCode::Add, Key::NumpadPlus),
    keyRun(KeyCode::Subtract, Key::NumpadMinus),
    keyRun(KeyCode::Multiply, Key::NumpadMultiply),
    keyRun(KeyCode::Divide, Key::NumpadDivide),
#if SFML_VERSION_MAJOR >= 3
    keyRun(KeyCode::Apostrophe, Key::Apostrophe),
    keyRun(KeyCode::Grave, Key::Grave),
#else
    keyRun(KeyCode::Quote, Key::Apostrophe),
    keyRun(KeyCode::Tilde, Key::Grave),
#endif
};

} // namespace

Key keyOfCode(int code) { return keyIn(codeRuns, code); }

#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6

namespace {

using Scan = sf::Keyboard::Scancode;

constexpr std::array scancodeRuns{
    keyRun(Scan::A, Key::A, 26),
    keyRun(Scan::Num1, Key::Digit1, 9),
    keyRun(Scan::F1, Key::F1, 12),
    keyRun(Scan::Numpad1, Key::Numpad1, 9),
    keyRun(Scan::Left, Key::Left),
    keyRun(Scan::Right, Key::Right),
    keyRun(Scan::Up, Key::Up),
    keyRun(Scan::Down, Key::Down),
    keyRun(Scan::Space, Key::Space),
    keyRun(Scan::Enter, Key::Enter),
    keyRun(Scan::Escape, Key::Escape),
    keyRun(Scan::Tab, Key::Tab),
    keyRun(Scan::Backspace, Key::Backspace),
    keyRun(Scan::Insert, Key::Insert),
    keyRun(Scan::Delete, Key::Delete),
    keyRun(Scan::Home, Key::Home),
    keyRun(Scan::End, Key::End),
    keyRun(Scan::PageUp, Key::PageUp),
    keyRun(Scan::PageDown, Key::PageDown),
    keyRun(Scan::Pause, Key::Pause),
    keyRun(Scan::Menu, Key::Menu),
    keyRun(Scan::Equal, Key::Equal),
    keyRun(Scan::Backslash, Key::Backslash),
    keyRun(Scan::Semicolon, Key::Semicolon),
    keyRun(Scan::Comma, Key::Comma),
    keyRun(Scan::Period, Key::Period),
    keyRun(Scan::Slash, Key::Slash),
    keyRun(Scan::LShift, Key::LeftShift),
    keyRun(Scan::RShift, Key::RightShift),
    keyRun(Scan::LControl, Key::LeftControl),
    keyRun(Scan::RControl, Key::RightControl),
    keyRun(Scan::LAlt, Key::LeftAlt),
    keyRun(Scan::RAlt, Key::RightAlt),
    keyRun(Scan::LSystem, Key::LeftSystem),
    keyRun(Scan::RSystem, Key::RightSystem),
    keyRun(Scan::Hyphen, Key::Minus),
    keyRun(Scan::LBracket, Key::LeftBracket),
    keyRun(Scan::RBracket, Key::RightBracket),
    keyRun(Scan::Apostrophe, Key::Apostrophe),
    keyRun(Scan::Grave, Key::Grave),
    keyRun(Scan::NumpadPlus, Key::NumpadPlus),
    keyRun(Scan::NumpadMinus, Key::NumpadMinus),
    keyRun(Scan::NumpadMultiply, Key::NumpadMultiply),
    keyRun(Scan::NumpadDivide, Key::NumpadDivide),
    keyRun(Scan::NumpadEnter, Key::NumpadEnter),
    keyRun(Scan::NumpadDecimal, Key::NumpadPeriod),
    keyRun(Scan::CapsLock, Key::CapsLock),
    keyRun(Scan::NonUsBackslash, Key::ExtraBackslash),
    keyRun(Scan::Num0, Key::Digit0),
    keyRun(Scan::Numpad0, Key::Numpad0),
};

/// Whether layouts differ on the key. Digits count as fixed: a French keyboard prints them too.
bool dependsOnLayout(Key key) {
    return key <= Key::Z || (key >= Key::Minus && key <= Key::Slash) || key == Key::ExtraBackslash;
}

} // namespace

Key keyOfScancode(int scancode) { return keyIn(scancodeRuns, scancode); }

std::string layoutKeyLabel(Key key) {
    if (!dependsOnLayout(key)) return usKeyLabel(key);
    for (const KeyRun& run : scancodeRuns) {
        const int offset = static_cast<int>(key) - run.ours;
        if (offset < 0 || offset >= run.length) continue;
        sf::String printed = sf::Keyboard::getDescription(static_cast<Scan>(run.theirs + offset));
        if (printed.getSize() != 1) break;
        printed[0] = keycapCapital(printed[0]);
        const auto bytes = printed.toUtf8();
        return {bytes.begin(), bytes.end()};
    }
    return usKeyLabel(key);
}

#else

Key keyOfScancode(int /*scancode*/) { return Key::Unknown; }

// Without scancodes, keys arrive already named by the layout.
std::string layoutKeyLabel(Key key) { return usKeyLabel(key); }

#endif

} // namespace kickwell::app
