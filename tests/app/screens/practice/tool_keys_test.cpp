#include "app/screens/practice/tool_keys.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

using KeyLists = std::vector<std::vector<Key>>;

TEST_CASE("a tool whose key the player has bound gets a spare one that no other tool wants") {
    Controls controls;
    controls.bind(Command::Hold, Key::U);
    controls.bind(Command::Mute, Key::Digit2);
    const std::vector<KeyWish> wishes{{Key::U}, {Key::Digit1}, {Key::H}, {Key::H}};
    CHECK(assignToolKeys(wishes, controls, {}) ==
          KeyLists{{Key::Digit3}, {Key::Digit1}, {Key::H}, {Key::Digit4}});
}

TEST_CASE("a tool takes the player's keys for its command, unless the scene needs them") {
    Controls controls;
    controls.bind(Command::TurnClockwise, Key::Up);
    controls.bind(Command::TurnClockwise, Key::L);
    controls.bind(Command::TurnAnticlockwise, Key::Left);
    const std::vector<KeyWish> wishes{{Key::X, Command::TurnClockwise},
                                      {Key::Z, Command::TurnAnticlockwise}};
    CHECK(assignToolKeys(wishes, controls, std::array{Command::MenuUp, Command::MenuLeft}) ==
          KeyLists{{Key::L}, {Key::Z}});
}

} // namespace
} // namespace kickwell::app
