#include "app/input/control_json.hpp"
#include "app/input/pad_mapping.hpp"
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
    const VersusControls versus = shippedControls().versusDefaults();
    const Controls& left = versus.shared[0];
    const Controls& right = versus.shared[1];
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

TEST_CASE("A key may be named as it is printed, and is taken from the command that inherited it") {
    json::Diagnostics diagnostics;
    const json::Value value = json::parse(
        R"({"keys": {"hard_drop": ["up", ";"], "hold": "left ctrl", "pause": "Esc"}})", "a.json");
    const Controls controls = readControls(value, shippedControls().defaults(), diagnostics);
    CHECK(diagnostics.text() == "");
    CHECK(controls.bindings(Command::HardDrop).at(1) == Binding{Key::Semicolon});
    CHECK(controls.isBound(Command::Hold, Key::LeftControl));
    CHECK(controls.conflicts().empty());
    CHECK(controls.isBound(Command::TurnClockwise, Key::X));
    CHECK(controls.isBound(Command::MenuUp, Key::Up));
}

TEST_CASE("A slip unbinds nothing, and stays in the settings until its own command is bound") {
    const Controls& defaults = shippedControls().defaults();
    const json::Value written =
        json::parse(R"({"keys": {"hard_drop": "spcae", "hold": ["v", "bb"], "left": "J"}})", "a");
    json::Diagnostics diagnostics;
    Controls controls = readControls(written, defaults, diagnostics);
    CHECK(controls.isBound(Command::HardDrop, Key::Space));

    controls.bind(Command::Right, Key::L);
    json::Value saved = savedControls(written, controls, defaults);
    for (const json::Member& member : written["keys"].members())
        CHECK(saved["keys"][member.key] == member.value);
    CHECK(readControls(saved, defaults, diagnostics) == controls);

    saved = savedControls(saved, defaults, defaults);
    CHECK(saved["keys"]["hard_drop"] == "spcae");
    CHECK(readControls(saved, defaults, diagnostics) == defaults);

    controls.bind(Command::HardDrop, Key::W);
    saved = savedControls(saved, controls, defaults);
    CHECK(saved["keys"]["hard_drop"] == json::Value::array({"space", "w"}));
    CHECK(savedControls(saved, defaults, defaults).isNull());
}

TEST_CASE("Setting a pad up again keeps what the player wrote in its file, or else a copy") {
    const test::PlayerFolders folders;
    const std::string file = "data/kickwell/controls/pads/03ab.json";
    PadLayout layout{.name = "Pad", .guid = "03ab"};
    layout.inputs.at(static_cast<std::size_t>(PadControl::South)) = PadInput::button(4);
    const std::string mine = R"({"match": {"guid": "03ab"}, "rest": {"z": -1}, /* worn */
        "controls": {"south": "button_1"}, "labels": {"south": "Kick"}})";
    const auto with = [&mine](const char* input) {
        return std::string{mine}.replace(mine.find("button_1"), 8, input);
    };
    folders.home.write(file, mine);
    savePadLayout(layout);
    CHECK(folders.home.read(file) == with("button_4"));

    layout.labels = labelsOf(Lettering::XboxOne);
    savePadLayout(layout);
    layout.labels = labelsOf(Lettering::PlayStation4);
    const PadLayout saved = savePadLayout(layout);
    CHECK(saved.labelOf(PadControl::South) == "Kick");
    CHECK(saved.labelOf(PadControl::East) == "Circle");
    CHECK(saved.rest.at(static_cast<std::size_t>(PadAxis::Z)) == -1.F);

    int copies = 0;
    for (const std::string& faulty : {with("buton_1"), with("\"")}) {
        folders.home.write(file, faulty);
        savePadLayout(layout);
        CHECK(folders.home.read(file + ".broken-" + std::to_string(++copies)) == faulty);
        json::Diagnostics diagnostics;
        CHECK(loadControlFiles(diagnostics).padLayouts.at(0).inputs == layout.inputs);
        CHECK(diagnostics.text() == "");
    }
}

TEST_CASE("The player's control files come first, and a broken one costs no other") {
    const test::PlayerFolders folders;
    const auto write = [](const std::string& name, std::string_view text) {
        os::writeFileAtomically(os::dataFolder() / "controls" / name, text);
    };
    write("arrows.json", R"({"keys": {"pause": ["p"]}})");
    write("mine.json", R"({"name": " ", "keys": {"hold": ["v"]}})");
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
    CHECK(files.preset("mine")->name == "mine");
    CHECK(files.preset("wasd")->controls.isBound(Command::Left, Key::A));
    REQUIRE(files.padLayouts.size() == 1);
    CHECK(closestLayout({"", 0x045e, 0x028e}, files.padLayouts)->inputOf(PadControl::South) ==
          PadInput::button(9));
}

TEST_CASE("Only pad bindings that release 1.0 saved and the player had changed await migration") {
    const Controls& defaults = shippedControls().defaults();
    const auto awaits = [&defaults](const json::Value& saved) {
        json::Diagnostics diagnostics;
        const Controls controls = readControls(saved, defaults, diagnostics);
        // It must outlast a save that is made before any pad is plugged in.
        CHECK(readControls(toJson(controls), defaults, diagnostics) == controls);
        CHECK(diagnostics.empty());
        return controls.awaitsMigration;
    };
    const auto asReleased = [](const Controls& controls) {
        json::Value saved = toJson(controls);
        saved.erase("format");
        return saved;
    };
    Controls controls = defaults;
    controls.bind(Command::Hold, Key::V);
    CHECK_FALSE(awaits(asReleased(controls)));
    controls.bind(Command::Hold, PadControl::StickUp);
    CHECK(awaits(asReleased(controls)));
    CHECK_FALSE(awaits(toJson(controls)));
    CHECK_FALSE(awaits(json::parse(R"({"pad": {"hold": "north"}})", "typed")));
}

TEST_CASE("A gamecontrollerdb.txt is read as people save it, and a wrong line costs no other") {
    const test::PlayerFolders folders;
    os::writeFileAtomically(os::dataFolder() / "gamecontrollerdb.txt",
                            "\xEF\xBB\xBF# Mine\r\n\r\n"
                            " 03000000010000000200000000000000, One, a:b0, b:b1\r\n"
                            "03000000010000000300000000000000,Two,a:b0,platform:Android,\r\n"
                            "03000000010000000400000000000000,Three,a:button0,\r\n"
                            "0300,Four,a:b0,\r\n");
    json::Diagnostics diagnostics;
    CHECK(loadControlFiles(diagnostics).padMappings ==
          std::vector<std::string>{"03000000010000000200000000000000,One,a:b0,b:b1,"});
    REQUIRE(diagnostics.all().size() == 2);
    CHECK(diagnostics.all()[0].line == 5);
    CHECK(diagnostics.all()[0].column == 40);
    CHECK(diagnostics.all()[1].message ==
          R"(expected a GUID of 32 hexadecimal digits, but found "0300")");
}

TEST_CASE("A gamecontrollerdb.txt past its limits is refused") {
    json::Diagnostics diagnostics;
    std::string many;
    for (std::size_t line = 0; line <= maxMappings; ++line) many += "default,Any,a:b0\n";
    CHECK(readMappings(many, "many", diagnostics).empty());
    CHECK(readMappings(std::string(maxMappingFileBytes + 1, '#'), "large", diagnostics).empty());
    CHECK(diagnostics.errorCount() == 2);
}

TEST_CASE("The closest of the player's layouts wins, and one for any pad spares an Xbox pad") {
    const std::vector<PadLayout> layouts{{.name = "any"},
                                         {.name = "vendor", .ids = {{1}}},
                                         {.name = "name", .names = {"stick"}},
                                         {.name = "product", .ids = {{1, 2}}},
                                         {.name = "guid", .guid = "abc"}};
    CHECK(closestLayout({"Stick", 1, 2, "abc"}, layouts)->name == "guid");
    CHECK(closestLayout({"Stick", 1, 2}, layouts)->name == "product");
    CHECK(closestLayout({"Stick", 1, 3}, layouts)->name == "name");
    CHECK(closestLayout({"Pad", 1, 3}, layouts)->name == "vendor");
    CHECK(closestLayout({"Pad"}, layouts)->name == "any");
    CHECK(closestLayout({.name = "Pad", .family = PadFamily::XboxOne}, layouts) == nullptr);
}
