#include "app/input/binding_capture.hpp"
#include "rig.hpp"

#include <doctest/doctest.h>

using namespace kickwell::app;
using kickwell::test::InputRig;
using kickwell::test::shippedControls;

TEST_CASE("A key presses and releases its command, stamped with the time and device") {
    InputRig rig;
    CHECK(rig.down(Key::Space) == "+hard_drop");
    CHECK(rig.last.at(0).time == rig.now);
    CHECK(rig.last.at(0).device == Device::keyboard());
    CHECK(rig.mapper.isHeld(Command::HardDrop));
    CHECK(rig.up(Key::Space) == "-hard_drop");
    CHECK_FALSE(rig.mapper.isHeld(Command::HardDrop));
    CHECK(rig.down(Key::Unknown).empty());
}

TEST_CASE("Taps within one poll keep their order") {
    InputRig rig;
    CHECK(rig.poll({KeyEvent{Key::Space, true}, KeyEvent{Key::Left, true},
                    KeyEvent{Key::Space, false}, KeyEvent{Key::Left, false}}) ==
          "+hard_drop +left -hard_drop -left");
}

TEST_CASE("The system's key repeat is ignored") {
    InputRig rig;
    CHECK(rig.down(Key::X) == "+cw");
    CHECK(rig.down(Key::X).empty());
    CHECK(rig.up(Key::X) == "-cw");
    CHECK(rig.up(Key::X).empty());
}

TEST_CASE("A second key for a turn turns again, and the last one up releases it") {
    InputRig rig;
    rig.down(Key::X);
    CHECK(rig.down(Key::Up) == "-cw +cw");
    CHECK(rig.up(Key::X).empty());
    CHECK(rig.up(Key::Up) == "-cw");
}

TEST_CASE("One key gives a game command and a menu command in one stroke") {
    InputRig rig(InputRig::Listen::Both);
    CHECK(rig.poll({KeyEvent{Key::Escape}, KeyEvent{Key::Enter}}) == "+pause +back +confirm");
    CHECK(rig.last.at(0).stroke == rig.last.at(1).stroke);
    CHECK(rig.last.at(1).stroke != rig.last.at(2).stroke);
}

TEST_CASE("Losing focus releases every action and asks for a pause") {
    InputRig rig;
    rig.plug();
    rig.down(Key::Left);
    rig.button(4, true);
    CHECK_FALSE(rig.mapper.interrupted());
    CHECK(rig.poll({FocusEvent{false}}) == "-left -hold");
    CHECK(rig.mapper.interrupted());
    CHECK(rig.button(0, true).empty());
    CHECK_FALSE(rig.mapper.interrupted());

    CHECK(rig.poll({FocusEvent{true}}).empty());
    CHECK(rig.button(4, false).empty());
    CHECK(rig.down(Key::Left) == "+left"); // Its release went to the other program.
}

TEST_CASE("Changing the controls releases what was held, and a held key stays quiet") {
    InputRig rig;
    rig.down(Key::A);
    rig.mapper.setControls(shippedControls().preset("wasd")->controls);
    CHECK(rig.down(Key::A) == "-180");
    CHECK(rig.up(Key::A).empty());
    CHECK(rig.down(Key::A) == "+left");
}

TEST_CASE("A held menu direction repeats after a delay, and nothing else does") {
    InputRig rig(InputRig::Listen::Both);
    CHECK(rig.down(Key::Down) == "+soft_drop +menu_down");
    rig.down(Key::Enter);
    CHECK(rig.wait(348).empty());
    CHECK(rig.wait(1) == "*menu_down");
    CHECK(rig.wait(69).empty());
    CHECK(rig.wait(1) == "*menu_down");
    CHECK(rig.wait(5000) == "*menu_down");
    rig.up(Key::Down);
    CHECK(rig.wait(5000).empty());
}

TEST_CASE("A key that was down when a screen opened works no menu, but still moves the piece") {
    InputRig rig(InputRig::Listen::Both);
    rig.down(Key::Down);
    rig.mapper.releaseMenuCommands();
    CHECK(rig.wait(1) == "-menu_down");
    CHECK(rig.wait(5000).empty());
    CHECK(rig.mapper.isHeld(Command::SoftDrop));
    CHECK(rig.up(Key::Down) == "-soft_drop");
    CHECK(rig.down(Key::Down) == "+soft_drop +menu_down");
}

TEST_CASE("Held actions are listed in the order in which they were pressed") {
    using kickwell::Action;
    InputRig rig;
    for (const Key key : {Key::Right, Key::Escape, Key::Left}) rig.down(key);
    CHECK(rig.mapper.heldActions() == std::vector{Action::Right, Action::Left});
    rig.up(Key::Right);
    rig.down(Key::Right);
    CHECK(rig.mapper.heldActions() == std::vector{Action::Left, Action::Right});
    CHECK(rig.mapper.heldActions(1).empty());
}

TEST_CASE("The way through the menus cannot be unbound") {
    Controls controls;
    controls.bind(Command::Back, Key::Enter);
    controls.bind(Command::FullScreen, Key::Down);
    controls.bind(Command::Back, PadControl::South);
    InputRig rig(InputRig::Listen::Both, controls);
    rig.plug();
    CHECK(rig.down(Key::Enter) == "+confirm");
    CHECK(rig.down(Key::Escape) == "+back");
    CHECK(rig.down(Key::Down) == "+menu_down");
    rig.mapper.releaseAll();
    rig.wait(1);
    CHECK(rig.button(0, true) == "+confirm");
    CHECK(rig.button(1, true) == "+back");
    CHECK(rig.axis(PadAxis::PovY, -1) == "+menu_up");
}

TEST_CASE("Two players share a keyboard, and its pause key counts once") {
    InputRig rig;
    rig.mapper.setSeats(shippedControls().versusDefaults().seats({}, {}));
    CHECK(rig.down(Key::A) == "+left");
    CHECK(rig.down(Key::Left) == "+left@1");
    CHECK(rig.up(Key::A) == "-left");
    CHECK(rig.mapper.isHeld(Command::Left, 1));
    CHECK(rig.down(Key::Escape) == "+pause");
    CHECK(rig.mapper.label(Command::HardDrop, 0) == "W");
    CHECK(rig.mapper.label(Command::HardDrop, 1) == "↑");
}

TEST_CASE("A seat's action wins over the restart key") {
    Controls seat;
    seat.bind(Command::Hold, Key::R);
    InputRig rig;
    rig.mapper.setSeats({{Device::keyboard(), seat}});
    CHECK(rig.down(Key::R) == "+hold");
}

TEST_CASE("Labels match the keyboard's layout") {
    const auto french = [](Key key) { return key == Key::Z ? "W" : usKeyLabel(key); };
    const InputMapper mapper(shippedControls().defaults(), {}, french);
    CHECK(mapper.label(Command::TurnAnticlockwise) == "W");
    CHECK(mapper.label(Command::Left) == "←");
    CHECK(mapper.label(Command::Confirm) == "Enter");
    CHECK(mapper.label(Command::HardDrop) == "Space");
}

TEST_CASE("Press-to-bind") {
    using State = BindingCapture::State;
    InputRig rig(InputRig::Listen::Menu);
    rig.plug(0, {0, 0, 0, 0, -1});
    rig.down(Key::Enter);
    BindingCapture capture(Command::Hold, rig.now);
    const auto state = [&] { return capture.update(rig.mapper, rig.now); };
    const auto captured = [&] {
        return state() == State::Captured ? bindingName(capture.binding()) : "nothing";
    };
    REQUIRE(state() == State::Waiting);
    CHECK(capture.secondsLeft(rig.now) == 5);

    SUBCASE("takes the next key, which then does not repeat") {
        rig.down(Key::Down);
        CHECK(captured() == "down");
        CHECK(rig.wait(1000) == "-confirm -menu_down");
    }
    SUBCASE("names a pad's control by its place") {
        rig.button(3, true);
        CHECK(captured() == "north");
    }
    SUBCASE("takes an unknown trigger in the direction of its travel") {
        rig.axis(PadAxis::U, -0.8F);
        CHECK(captured() == "nothing");
        rig.axis(PadAxis::U, 0.5F);
        CHECK(captured() == "axis_u+");
    }
    SUBCASE("is cancelled by Esc") {
        rig.down(Key::Escape);
        CHECK(state() == State::Cancelled);
    }
    SUBCASE("takes Esc for pause") {
        capture = BindingCapture(Command::Pause, rig.now);
        rig.down(Key::Escape);
        CHECK(captured() == "escape");
    }
    SUBCASE("is cancelled by waiting") {
        rig.wait(4999);
        CHECK(state() == State::Waiting);
        rig.wait(1);
        CHECK(state() == State::Cancelled);
    }
}
