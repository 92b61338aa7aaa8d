#include "app/input/control_json.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "rig.hpp"
#include "support/player_folders.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace kickwell;
using namespace kickwell::app;
using kickwell::test::shippedControls;

namespace {

std::vector<PadLayout> shippedLayoutsOn(const std::string& system) {
    json::Diagnostics diagnostics;
    std::vector<PadLayout> layouts;
    for (const std::string& path : shipped::list("data/controls/pads", ".json")) {
        PadLayout layout = readPadLayout(json::parse(shipped::read(path).bytes, path), diagnostics);
        if (layout.system.empty() || layout.system == system) layouts.push_back(std::move(layout));
    }
    diagnostics.throwIfErrors();
    return layouts;
}

/// The inputs for d-pad up, south, west and start.
std::string tellingInputs(const std::string& system, const PadIdentity& pad) {
    const PadLayout layout = layoutFor(pad, shippedLayoutsOn(system));
    std::string text;
    for (const PadControl control :
         {PadControl::DpadUp, PadControl::South, PadControl::West, PadControl::Start})
        if (const auto input = layout.inputOf(control))
            text += (text.empty() ? "" : " ") + bindingName(*input);
    return text;
}

} // namespace

TEST_CASE("Every binding has a name of its own") {
    std::set<std::string> names;
    for (const Binding& binding : allBindings()) names.insert(bindingName(binding));
    CHECK(names.size() == allBindings().size());
    CHECK(keyName(Key::F11) == "f11");
    CHECK(keyName(Key::LeftShift) == "left_shift");
    CHECK(usKeyLabel(Key::Numpad4) == "Num 4");
}

TEST_CASE("The shipped presets bind every command without a conflict") {
    CHECK(shippedControls().presets.size() == 5);
    CHECK(shippedControls().presets.front().id == "arrows");
    for (const ControlPreset& preset : shippedControls().presets) {
        CAPTURE(preset.id);
        CHECK(preset.controls.conflicts().empty());
        for (const Command command : allCommands)
            CHECK(std::ranges::any_of(preset.controls.bindings(command), isKey));
    }
}

TEST_CASE("By default every command has a key that is not a letter, so any layout can play") {
    const auto isNoLetter = [](const Binding& binding) {
        return isKey(binding) && std::get<Key>(binding) > Key::Z;
    };
    for (const Command command : allCommands)
        CHECK(std::ranges::any_of(shippedControls().defaults().bindings(command), isNoLetter));
}

TEST_CASE("The two halves of a shared keyboard have no action's key in common") {
    const Controls& left = shippedControls().sharedKeyboard(0);
    const Controls& right = shippedControls().sharedKeyboard(1);
    for (const Binding& binding : allBindings()) {
        const auto plays = [&binding](const Controls& controls) {
            return std::ranges::any_of(allCommands, [&](Command command) {
                return actionOf(command) && controls.isBound(command, binding);
            });
        };
        CHECK_FALSE((isKey(binding) && plays(left) && plays(right)));
    }
}

TEST_CASE("A conflict is one input with two meanings at the same time") {
    Controls controls = shippedControls().defaults();
    controls.bind(Command::Hold, Key::Enter);
    CHECK(controls.conflicts().empty());
    controls.bind(Command::Hold, Key::Space);
    controls.bind(Command::Option, Key::M);
    CHECK(controls.conflicts() ==
          std::vector<Conflict>{{Key::Space, Command::HardDrop, Command::Hold},
                                {Key::M, Command::Mute, Command::Option}});
}

TEST_CASE("Controls come back from JSON as they were") {
    Controls controls = shippedControls().defaults();
    for (const Binding& binding : allBindings())
        controls.bind(allCommands.at(static_cast<std::size_t>(&binding - allBindings().data()) %
                                     (commandCount - 1)),
                      binding);
    controls.unbindKeys(Command::Alternate);
    controls.deadZone = 25;
    controls.diagonalFilter = false;

    json::Diagnostics diagnostics;
    const json::Value saved = json::parse(json::toPretty(toJson(controls)), "settings.json");
    CHECK(readControls(saved, shippedControls().defaults(), diagnostics) == controls);
    CHECK(diagnostics.text().empty());
}

TEST_CASE("Controls as people write them are understood, and a slip names the right word") {
    json::Diagnostics diagnostics;
    const json::Value value =
        json::parse(R"({"keys": {"hold": "Left Shift", "cw": [7, "spcae"]}})", "mine.json");
    const Controls controls = readControls(value, {}, diagnostics);
    CHECK(controls.bindings(Command::Hold) == std::vector<Binding>{Key::LeftShift});
    CHECK(controls.bindings(Command::TurnClockwise) == std::vector<Binding>{Key::Digit7});
    REQUIRE(diagnostics.all().size() == 1);
    CHECK(diagnostics.all()[0].headline() ==
          R"(mine.json:1:43: error: unknown key "spcae"; did you mean "space"? (/keys/cw/1))");
}

TEST_CASE("The player's control files come first, and a broken one costs no other") {
    const test::PlayerFolders folders;
    const auto write = [](const std::string& name, std::string_view text) {
        os::writeFileAtomically(os::dataFolder() / "controls" / name, text);
    };
    write("arrows.json", R"({"keys": {"pause": ["p"]}})");
    write("mine.json", R"({"keys": {"hold": ["v"]}})");
    write("wasd.json", R"({"keys": {"left": ["q"], "right": ["no such key"]}})");
    write("pads/stick.json",
          R"({"match": {"ids": "045e:028e"}, "controls": {"south": "button_9"}})");
    write("pads/bad.json", R"({"match": {"ids": ["045e:28"]}, "controls": {}})");

    json::Diagnostics diagnostics;
    const ControlFiles files = loadControlFiles(diagnostics);
    CHECK(diagnostics.errorCount() == 2);
    CHECK(files.defaults().isBound(Command::Pause, Key::P));
    CHECK(files.defaults().isBound(Command::HardDrop, Key::Space));
    REQUIRE(files.preset("mine") != nullptr);
    CHECK(files.preset("mine")->controls.isBound(Command::Hold, Key::V));
    CHECK(files.preset("wasd")->controls.isBound(Command::Left, Key::A));
    CHECK(layoutFor({"", 0x045e, 0x028e}, files.padLayouts).inputOf(PadControl::South) ==
          PadInput::button(9));
}

TEST_CASE("Each common pad finds its layout, and any other the generic one") {
    CHECK(tellingInputs("linux", {"", 0x045e, 0x028e}) == "axis_pov_y- button_0 button_2 button_7");
    CHECK(tellingInputs("linux", {"", 0x045e, 0x0b13}) ==
          "axis_pov_y- button_0 button_3 button_11");
    CHECK(tellingInputs("linux", {"", 0x054c, 0x0ce6}) == "axis_pov_y- button_0 button_3 button_9");
    CHECK(tellingInputs("linux", {"DUALSENSE Wireless Controller"}) ==
          "axis_pov_y- button_0 button_3 button_9");
    CHECK(tellingInputs("linux", {"", 0x054c, 0x0268}) == "button_13 button_0 button_3 button_9");
    CHECK(tellingInputs("linux", {"Arcade stick"}) == "axis_pov_y- button_0 button_2 button_7");
    CHECK(tellingInputs("windows", {"", 0x045e, 0x028e}) ==
          "axis_pov_y+ button_0 button_2 button_7");
    CHECK(tellingInputs("windows", {"", 0x054c, 0x05c4}) ==
          "axis_pov_y+ button_1 button_0 button_9");
    CHECK(tellingInputs("windows", {"Arcade stick"}) == "axis_pov_y+ button_0 button_2 button_7");
}

TEST_CASE("A pad over Bluetooth, which has no USB ids, is known by its name") {
    CHECK(tellingInputs("linux", {"Xbox Wireless Controller"}) ==
          "axis_pov_y- button_0 button_3 button_11");
    CHECK(tellingInputs("linux", {"Wireless Controller"}) ==
          "axis_pov_y- button_0 button_3 button_9");
}
