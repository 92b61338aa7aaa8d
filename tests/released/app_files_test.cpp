#include "released/release.hpp"

#include "app/input/control_files.hpp"
#include "app/input/control_json.hpp"
#include "app/render/theme.hpp"
#include "os/system.hpp"
#include "released/controls.hpp"
#include "store/store.hpp"

#include <doctest/doctest.h>

// The released files that only the window reads.
namespace kickwell::app {
namespace {

using Bindings = std::vector<Binding>;
using Pad = PadControl;
using test::ReleasedPlayer;

PadInput button(int number) { return PadInput::button(number); }
PadInput plus(PadAxis axis) { return PadInput::axisHalf(axis, true); }
PadInput minus(PadAxis axis) { return PadInput::axisHalf(axis, false); }

void checkRebound(const Controls& controls) {
    const std::vector<std::pair<Command, Bindings>> expected{
        {Command::Left, {Key::A, Key::Numpad4, Pad::DpadLeft}},
        {Command::Right, {Key::D, Pad::DpadRight}},
        {Command::SoftDrop, {Key::S, Pad::DpadDown}},
        {Command::SonicDrop, {Pad::StickDown}},
        {Command::HardDrop, {Key::W, Key::Space, Pad::RightTrigger, button(9)}},
        {Command::TurnClockwise, {Key::K, Pad::South}},
        {Command::TurnAnticlockwise, {Key::J, Pad::East}},
        {Command::TurnHalf, {Key::L, plus(PadAxis::U)}},
        {Command::Hold, {Key::RightShift, Pad::LeftShoulder, minus(PadAxis::V)}},
        {Command::Pause, {Key::P, Pad::Select}},
        {Command::Restart, {Key::Backspace}},
        {Command::Mute, {Key::F9, button(12)}},
        {Command::FullScreen, {Key::F12, button(13)}},
        {Command::MenuUp, {Key::W, Pad::DpadUp}},
        {Command::MenuDown, {Key::S, Pad::DpadDown}},
        {Command::MenuLeft, {Key::A, Pad::StickLeft}},
        {Command::MenuRight, {Key::D, Pad::StickRight}},
        {Command::Confirm, {Key::Space, Pad::East}},
        {Command::Back, {Key::Q, Pad::South}},
        {Command::Option, {Key::E, Pad::North}},
        {Command::Alternate, {Key::Digit1, Pad::West}}};
    for (const auto& row : expected) {
        CAPTURE(std::string(commandName(row.first)));
        CHECK(controls.bindings(row.first) == row.second);
    }
    CHECK(controls.deadZone == 35);
    CHECK_FALSE(controls.diagonalFilter);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "the keys and pad buttons rebound in 1.0 stay bound") {
    checkRebound(controlsOf(*this));
    std::filesystem::copy(test::released("edited/settings.json"), config,
                          std::filesystem::copy_options::overwrite_existing);
    checkRebound(controlsOf(*this));
}

TEST_CASE("every name of a key or a pad's input in 1.0 still binds, each to its own") {
    Controls all;
    for (const json::Value& line : test::releasedLines("bindings.jsonl")) {
        const Controls one = soundControls(line, {});
        for (const Binding& binding : one.bindings(Command::Left)) all.bind(Command::Left, binding);
    }
    CHECK(all.bindings(Command::Left).size() == 168);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "a player's controls preset for 1.0 opens whole") {
    const ControlFiles files = soundControlFiles();
    const ControlPreset* preset = files.preset("home-row");
    REQUIRE(preset != nullptr);
    CHECK(preset->name == "Home row");
    CHECK(preset->keyboardSeat == 2);

    Controls expected = files.defaults();
    for (const Command command : {Command::Left, Command::Right, Command::TurnHalf})
        expected.unbindKeys(command);
    for (const Command command : {Command::HardDrop, Command::Hold}) expected.unbindPad(command);
    expected.bind(Command::Left, Key::J);
    expected.bind(Command::Right, Key::L);
    expected.bind(Command::Right, Key::Semicolon);
    expected.bind(Command::HardDrop, Pad::RightTrigger);
    expected.bind(Command::HardDrop, button(11));
    expected.bind(Command::Hold, minus(PadAxis::U));
    expected.deadZone = 25;
    expected.diagonalFilter = false;
    CHECK(preset->controls == expected);
    CHECK(files.versusDefaults().shared[1] == expected);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "a player's pad layout for 1.0 opens whole" *
                                      doctest::skip(os::systemName() != "linux")) {
    const ControlFiles files = soundControlFiles();
    REQUIRE(files.padLayouts.size() == 1);
    const PadLayout& layout = files.padLayouts.front();
    CHECK(layout.name == "Arcade stick");
    CHECK(layout.system == "linux");
    REQUIRE(layout.ids.size() == 2);
    CHECK(layout.ids[0].vendor == 0x0f0d);
    CHECK(layout.ids[0].product == 0x00ee);
    CHECK(layout.ids[1].vendor == 0x1234);
    CHECK_FALSE(layout.ids[1].product.has_value());
    CHECK(layout.names == std::vector<std::string>{"Fight Stick", "Arcade"});

    struct Row {
        Pad control;
        PadInput input;
        std::string label;
    };
    const std::vector<Row> rows{{Pad::DpadUp, plus(PadAxis::PovY)},
                                {Pad::DpadDown, minus(PadAxis::PovY)},
                                {Pad::DpadLeft, minus(PadAxis::PovX)},
                                {Pad::DpadRight, plus(PadAxis::PovX)},
                                {Pad::StickUp, minus(PadAxis::V)},
                                {Pad::StickDown, plus(PadAxis::V)},
                                {Pad::StickLeft, minus(PadAxis::U)},
                                {Pad::StickRight, plus(PadAxis::U)},
                                {Pad::South, button(1), "Kick"},
                                {Pad::East, button(2)},
                                {Pad::West, button(0), "Punch"},
                                {Pad::North, button(3)},
                                {Pad::LeftShoulder, button(5)},
                                {Pad::RightShoulder, button(4)},
                                {Pad::LeftTrigger, plus(PadAxis::Z)},
                                {Pad::RightTrigger, minus(PadAxis::R)},
                                {Pad::Select, button(8)},
                                {Pad::Start, button(31), "1P"}};
    for (const Row& row : rows) {
        CAPTURE(bindingName(row.control));
        CHECK(layout.inputOf(row.control) == row.input);
        CHECK(layout.labels.at(static_cast<std::size_t>(row.control)) == row.label);
    }

    decltype(layout.rest) rest;
    rest.at(static_cast<std::size_t>(PadAxis::Z)) = -1.0F;
    rest.at(static_cast<std::size_t>(PadAxis::R)) = 0.5F;
    CHECK(layout.rest == rest);
}

TEST_CASE_FIXTURE(ReleasedPlayer, "a player's theme for 1.0 opens whole") {
    const Theme theme = ThemeCatalog(data / "themes").load("ember");
    CHECK(theme.name == "Ember");
    CHECK(theme.description == "Coals on a dark hearth.");
    CHECK(theme.colors.background == Color{0x10, 1, 1});
    CHECK(theme.colors.panel == Color{0x20, 2, 2});
    CHECK(theme.colors.well == Color{0x30, 3, 3});
    CHECK(theme.colors.grid == Color{0x40, 4, 4, 0x80});
    CHECK(theme.colors.line == Color{0x50, 5, 5});
    CHECK(theme.colors.text == Color{0xff, 0xee, 0xdd});
    CHECK(theme.colors.muted == Color{0x70, 7, 7});
    CHECK(theme.colors.accent == Color{0x80, 8, 8});
    CHECK(theme.colors.onAccent == Color{0x90, 9, 9});
    CHECK(theme.colors.good == Color{0xa0, 10, 10});
    CHECK(theme.colors.danger == Color{0xb0, 11, 11});
    CHECK(theme.colors.garbage == Color{0xc0, 12, 12});
    CHECK(theme.backdrop == std::vector<Color>{{0xff, 0x40, 0}, {0xff, 0x80, 0}});
    CHECK(theme.colorBlindPieces ==
          std::vector<Color>{{0, 0x72, 0xb2}, {0xe6, 0x9f, 0}, {0xf2, 0xf2, 0xf2}});
    CHECK(theme.pieceColor == Color{0xff, 0xcc, 0x88});
    CHECK(theme.patterns);
    CHECK(theme.cornerRadius == 3);
    CHECK(theme.music.fileName.ends_with("korobeiniki-chip.json"));

    const Atlas& atlas = theme.atlas;
    CHECK(atlas.tileSize == 4);
    CHECK(atlas.block == 1);
    CHECK(atlas.ghost == 2);
    CHECK(atlas.garbage == 3);
    CHECK(atlas.shine == 4);
    CHECK(atlas.patterns == std::vector{5, 0});
    CHECK(atlas.pieces == decltype(atlas.pieces){{"I", 6}, {"T", 7}});
    CHECK_FALSE(atlas.tintsPieces);

    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 16; ++x)
            for (const int channel : {x * 16, y * 32, 200, 255 - x})
                pixels.push_back(static_cast<std::uint8_t>(channel));
    CHECK(atlas.image->width == 16);
    CHECK(atlas.image->rgba == pixels);
}

} // namespace
} // namespace kickwell::app
