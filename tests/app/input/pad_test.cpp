#include "rig.hpp"

#include <doctest/doctest.h>

using namespace kickwell::app;
using kickwell::test::InputRig;
using kickwell::test::shippedControls;

TEST_CASE("A centred stick cannot release a held d-pad") {
    InputRig rig;
    rig.plug();
    CHECK(rig.axis(PadAxis::PovX, -1) == "+left");
    CHECK(rig.last.at(0).device == Device{0});
    CHECK(rig.axis(PadAxis::X, -1).empty());
    CHECK(rig.axis(PadAxis::X, 0).empty());
    CHECK(rig.axis(PadAxis::PovX, 1) == "-left +right");
}

TEST_CASE("A stick has a dead zone, and does not flutter at its edge") {
    Controls controls = shippedControls().defaults();
    controls.deadZone = 30;
    InputRig rig(InputRig::Listen::Game, controls);
    rig.plug();
    CHECK(rig.axis(PadAxis::X, 0.29F).empty());
    CHECK(rig.axis(PadAxis::X, 0.31F) == "+right");
    CHECK(rig.axis(PadAxis::X, 0.28F).empty());
    CHECK(rig.axis(PadAxis::X, 0.2F) == "-right");
}

TEST_CASE("Each axis is measured from where it rests") {
    InputRig rig;
    SUBCASE("a trigger at one end") {
        CHECK(rig.plug(0, {0, 0, -1}).empty());
        CHECK(rig.axis(PadAxis::Z, -0.9F).empty());
        CHECK(rig.axis(PadAxis::Z, -0.2F).empty());
        CHECK(rig.axis(PadAxis::Z, 0.1F) == "+hold");
        CHECK(rig.axis(PadAxis::Z, -1) == "-hold");
    }
    SUBCASE("a stick that drifts") {
        rig.plug(0, {0.25F});
        CHECK(rig.axis(PadAxis::X, 0.55F).empty());
        CHECK(rig.axis(PadAxis::X, -0.4F) == "+left");
    }
    SUBCASE("but not from a stick that was held as the pad arrived") {
        rig.plug(0, {-1});
        CHECK(rig.axis(PadAxis::X, 0.1F).empty());
        CHECK(rig.axis(PadAxis::X, -1) == "+left");
    }
}

TEST_CASE("An axis that reads as pushed until the pad's first report is not taken for a trigger") {
    InputRig rig;
    rig.plug(0, {0, 0, 0, 0, -1});
    rig.axis(PadAxis::U, 0.01F);
    CHECK_FALSE(rig.mapper.firstPress());
    rig.axis(PadAxis::U, -1);
    CHECK(rig.mapper.firstPress() == Binding{PadInput::axisHalf(PadAxis::U, false)});
}

TEST_CASE("A tap of a button or the d-pad between two polls is not lost") {
    InputRig rig;
    rig.plug();
    CHECK(rig.poll({PadButtonEvent{0, 1, true}, PadButtonEvent{0, 1, false}}) == "+cw -cw");
    CHECK(rig.poll({PadAxisEvent{0, PadAxis::PovX, -1}, PadAxisEvent{0, PadAxis::PovX, 0}}) ==
          "+left -left");
}

TEST_CASE("A layout's rest value serves a trigger that reads 0 until it moves") {
    PadLayout layout = kickwell::test::testPadLayout();
    layout.rest.at(static_cast<std::size_t>(PadAxis::Z)) = -1;
    InputRig rig;
    rig.mapper = InputMapper(shippedControls().defaults(), {layout});
    rig.plug();
    CHECK(rig.axis(PadAxis::Z, -0.9F).empty());
    CHECK_FALSE(rig.mapper.firstPress());
    CHECK(rig.axis(PadAxis::Z, 0.1F) == "+hold");
}

TEST_CASE("The player's own binding is above the layout") {
    Controls controls = shippedControls().defaults();
    controls.bind(Command::Hold, PadInput::button(0));
    InputRig rig(InputRig::Listen::Both, controls);
    rig.plug();
    CHECK(rig.button(0, true) == "+hold +confirm");
    CHECK(rig.mapper.label(Command::TurnAnticlockwise).empty());
}

TEST_CASE("A bouncing d-pad does not hard-drop twice") {
    InputRig rig;
    rig.plug();
    CHECK(rig.axis(PadAxis::PovY, -1) == "+hard_drop");
    rig.wait(200);
    CHECK(rig.axis(PadAxis::PovY, 0) == "-hard_drop");
    for (int bounce = 0; bounce < 3; ++bounce) {
        rig.wait(20);
        CHECK(rig.axis(PadAxis::PovY, -1).empty());
        CHECK(rig.axis(PadAxis::PovY, 0).empty());
    }
    rig.wait(40);
    CHECK(rig.axis(PadAxis::PovY, -1) == "+hard_drop");
}

TEST_CASE("A diagonal does not hard-drop by accident") {
    InputRig rig;
    rig.plug();
    SUBCASE("rolling over it") {
        rig.axis(PadAxis::PovX, -1);
        CHECK(rig.axis(PadAxis::PovY, -1).empty());
        CHECK(rig.axis(PadAxis::PovX, 0) == "-left");
    }
    SUBCASE("landing on it") {
        CHECK(rig.poll({PadAxisEvent{0, PadAxis::PovY, -1}, PadAxisEvent{0, PadAxis::PovX, 1}}) ==
              "+right");
    }
    SUBCASE("though it may soft-drop") {
        rig.axis(PadAxis::PovX, -1);
        CHECK(rig.axis(PadAxis::PovY, 1) == "+soft_drop");
    }
    SUBCASE("unless the filter is off") {
        Controls controls = shippedControls().defaults();
        controls.diagonalFilter = false;
        rig.mapper.setControls(controls);
        rig.axis(PadAxis::PovX, -1);
        CHECK(rig.axis(PadAxis::PovY, -1) == "+hard_drop");
    }
}

TEST_CASE("A leaning stick takes its main direction only") {
    InputRig rig;
    rig.plug();
    CHECK(rig.poll({PadAxisEvent{0, PadAxis::X, 0.8F}, PadAxisEvent{0, PadAxis::Y, 0.6F}}) ==
          "+right");
}

TEST_CASE("Unplugging releases that pad's actions and pauses, and plugging in again just works") {
    InputRig rig;
    rig.plug(0);
    rig.plug(1);
    rig.down(Key::Left);
    rig.button(4, true, 1);
    rig.button(1, true, 0);
    CHECK(rig.poll({PadDisconnectEvent{0}}) == "-cw");
    CHECK(rig.mapper.interrupted());
    CHECK(rig.mapper.lastDevice() == Device::keyboard());
    CHECK(rig.mapper.connectedPads() == std::vector{Device{1}});
    CHECK(rig.button(1, true, 0).empty());
    rig.plug(0);
    CHECK(rig.button(1, true, 0) == "+cw");
}

TEST_CASE("Seats take any mix of devices, and a spare device can still pause") {
    InputRig rig;
    for (const int pad : {0, 1}) rig.plug(pad);
    const Controls& controls = shippedControls().defaults();
    rig.mapper.setSeats({{Device::keyboard(), controls}, {Device{1}, controls}});
    CHECK(rig.down(Key::X) == "+cw");
    CHECK(rig.button(1, true, 1) == "+cw@1");
    CHECK(rig.button(1, true, 0).empty());
    CHECK(rig.button(7, true, 0) == "+pause");
    CHECK(rig.mapper.label(Command::Hold, 0) == "C");
    CHECK(rig.mapper.label(Command::Hold, 1) == "LB");
}

TEST_CASE("Hints follow the device last used") {
    InputRig rig;
    rig.plug();
    CHECK(rig.mapper.label(Command::Confirm) == "Enter");
    rig.axis(PadAxis::X, 0.1F);
    CHECK(rig.mapper.label(Command::Confirm) == "Enter");
    rig.button(2, true);
    CHECK(rig.mapper.label(Command::Confirm) == "A");
    CHECK(rig.mapper.label(Command::Mute).empty());
    CHECK(rig.mapper.label(PadInput::button(12)) == "Button 13");
    CHECK(rig.mapper.deviceName(rig.mapper.lastDevice()) == "Test pad");
    rig.down(Key::Q);
    CHECK(rig.mapper.label(Command::Confirm) == "Enter");
}
