#include "app/input/pad_migration.hpp"
#include "app/input/rig.hpp"
#include "app/input/virtual_pad.hpp"
#include "os/system.hpp"
#include "released/controls.hpp"

namespace kickwell::app {
namespace {

using test::ReleasedPlayer;

TEST_CASE_FIXTURE(ReleasedPlayer, "each button of a pad with a layout for 1.0 does what it did" *
                                      doctest::skip(os::systemName() != "linux")) {
    const ControlFiles files = soundControlFiles();
    test::VirtualPad stick{{"Any",
                            "",
                            0x0f0d,
                            0x00ee,
                            {0, 1, 2, 3, 4, 5},
                            {2},
                            1,
                            "a:b0,b:b1,start:b9,leftx:a0,lefty:a1,"}};
    test::InputRig rig{test::InputRig::Listen::Game, files.defaults(), files.padLayouts};
    rig.poll(stick.plug());
    CHECK(rig.tapEach(stick, {"h0.4", "h0.1", "h0.8", "h0.2", "+a4", "-a3", "+a3", "-a0"}) ==
          "hard_drop|soft_drop|left|right|soft_drop|left|right|");
    CHECK(rig.tapEach(stick, {"b1", "b2", "b0", "b3", "b5", "b4", "+a2", "-a5", "b8", "b31",
                              "b9"}) == "ccw|cw|sonic_drop|180|hold|hold|hold|hold|restart|pause|");
    CHECK(rig.mapper.label(Command::Pause) == "1P");
}

TEST_CASE_FIXTURE(ReleasedPlayer, "each pad button that was rebound in 1.0 does what it did" *
                                      doctest::skip(os::systemName() != "linux")) {
    // 1.0 took the first eight buttons of both pads for the same controls: rightly for the Xbox
    // pad.
    for (const test::PadModel& model : {test::xbox360, test::switchPro}) {
        CAPTURE(model.name);
        const Controls stored = controlsOf(*this);
        REQUIRE(stored.awaitsMigration);
        test::VirtualPad pad{model};
        test::InputRig rig{test::InputRig::Listen::Both, stored, {}};
        rig.poll(pad.plug());
        const PadState& state = *rig.mapper.padOf({0});
        rig.mapper.setControls(migratedControls(stored, soundControlFiles().defaults(),
                                                state.identity(), state.layout()));

        CHECK(rig.tapEach(pad,
                          {"b0", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b9", "b12", "b13"}) ==
              "cw back|ccw confirm|alternate|option|hold||pause||hard_drop|mute|full_screen");
        CHECK(rig.tapEach(pad, {"h0.1", "h0.4", "h0.8", "h0.2", "+a1", "-a0", "+a0"}) ==
              "menu_up|soft_drop menu_down|left|right|sonic_drop|menu_left|menu_right");
        const bool hasTriggerAxes = !model.triggerAxes.empty();
        CHECK(rig.tap(pad, hasTriggerAxes ? "+a3" : "+a2") == "180");
        CHECK(rig.tap(pad, hasTriggerAxes ? "-a4" : "-a3") == "hold");
        if (hasTriggerAxes) CHECK(rig.tap(pad, "+a5") == "hard_drop");
    }
}

} // namespace
} // namespace kickwell::app
