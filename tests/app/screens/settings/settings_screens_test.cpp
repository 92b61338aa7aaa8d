#include "app/harness.hpp"

#include <future>

namespace kickwell::app {
namespace {

using test::Harness;

void openSettingsFromPause(Harness& game, std::string_view page) {
    game.play();
    game.press(Key::Escape);
    game.click("Settings");
    game.click(page);
    REQUIRE(game.isAt(page));
}

TEST_CASE("changes that come faster than the disk takes them are saved as one") {
    Harness game;
    game.start();
    Context& context = game.context();
    std::promise<void> diskIsFree;
    context.worker.run([isFree = diskIsFree.get_future().share()] { isFree.wait(); });
    context.settings.musicVolume = 5;
    context.commitSettings();
    auto afterFirstSave =
        context.worker.run([&game] { return game.hasSaved(R"("music_volume":10)"); });
    context.settings.musicVolume = 10;
    context.commitSettings();
    diskIsFree.set_value();
    CHECK(afterFirstSave.get());
}

TEST_CASE("handling steps by a millisecond, and playing on its board changes no setting") {
    Harness game;
    openSettingsFromPause(game, "Handling");
    game.press(Key::Left, Key::Left);
    CHECK(game.hasSaved(R"("das":"165ms")"));
    game.press(Key::Tab);
    CHECK(game.isAt("Trying it out"));
    game.press(Key::Left, Key::Left, Key::Left, Key::Escape);
    CHECK(game.isAt("Handling"));
    game.press(Key::Down, Key::Left);
    CHECK(game.hasSaved(R"("arr":"32ms")"));
    CHECK(game.hasSaved(R"("das":"165ms")"));
    game.press(Key::Escape);
    CHECK(game.isAt("Settings"));
    game.press(Key::Escape);
    CHECK(game.isAt("Paused"));
}

TEST_CASE("keys are added, replaced and taken from other commands, and the defaults come back") {
    Harness game;
    openSettingsFromPause(game, "Controls");
    game.press(Key::Down, Key::Down, Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter);
    CHECK(game.isAt("Move left"));
    game.press(Key::Down, Key::Enter);
    CHECK(game.isAt("Press a key"));
    game.press(Key::J);
    CHECK(game.isAt("Controls"));
    CHECK(game.hasSaved(R"("left":["left","j"])"));

    game.press(Key::Enter, Key::Enter, Key::M);
    CHECK(game.isAt("Move left"));
    CHECK(game.hasSaved(R"("left":["m"])"));
    CHECK_FALSE(game.context().settings.muted);
    game.press(Key::Enter);
    CHECK(game.isAt("Controls"));
    CHECK(game.hasSaved(R"("mute":["f8"])"));

    game.click("Restore defaults");
    CHECK_FALSE(game.hasSaved(R"("left":["m"])"));
}

TEST_CASE("a number can be typed, and one out of range is refused with the range") {
    Harness game;
    openSettingsFromPause(game, "Handling");
    game.type("83");
    game.press(Key::Enter);
    CHECK(game.hasSaved(R"("das":"83ms")"));
    game.press(Key::Down, Key::Enter);
    game.type("3f");
    game.press(Key::Enter);
    CHECK(game.hasSaved(R"("arr":"50ms")"));
    game.press(Key::Down);
    game.type("41");
    game.press(Key::Enter);
    CHECK(game.shows("from 1 to 40, or 0 for “Instant”"));
    CHECK(game.context().settings.handling.softDropFactor == 20);
    game.press(Key::Backspace, Key::Enter);
    CHECK(game.isAt("Handling"));
    CHECK(game.context().settings.handling.softDropFactor == 4);
}

TEST_CASE("one walk binds every action, and changes nothing if it is cancelled") {
    Harness game;
    openSettingsFromPause(game, "Controls");
    const Controls before = game.context().controls;
    game.click("Set every action");
    game.press(Key::J, Key::L, Key::Escape);
    CHECK(game.isAt("Controls"));
    CHECK(game.context().controls == before);

    game.click("Set every action");
    game.press(Key::J, Key::L, Key::J);
    CHECK(game.shows("J is for “Move left”"));
    // The hard drop is left by the last key again, and the sonic drop by waiting.
    game.press(Key::K, Key::K, Key::F, Key::D, Key::M, Key::Z);
    game.wait(std::chrono::seconds{6});
    CHECK(game.isAt("Controls"));
    const Controls& after = game.context().controls;
    CHECK(game.hasSaved(R"("left":["j"])"));
    CHECK(game.hasSaved(R"("hold":["z"])"));
    CHECK(after.bindings(Command::HardDrop) == before.bindings(Command::HardDrop));
    CHECK(after.conflicts().empty());
}

TEST_CASE("a pad's Start cancels the walk, and the hint names it") {
    Harness game;
    openSettingsFromPause(game, "Controls");
    game.plugPad();
    const Controls before = game.context().controls;
    game.click("Set every action");
    game.press(PadControl::North);
    REQUIRE(game.isAt("Move right"));
    CHECK_FALSE(game.shows("Esc Cancel"));
    game.press(PadControl::Start);
    CHECK(game.title() == "Controls");
    CHECK(game.context().controls == before);
}

TEST_CASE("a pad's Start accepts what was typed, and types nothing if that is refused") {
    Harness game;
    openSettingsFromPause(game, "Display");
    game.plugPad();
    game.click("Interface scale");
    game.press(PadControl::South, PadControl::Start);
    REQUIRE(game.isAt("Interface scale"));
    game.press(PadControl::South, PadControl::DpadLeft, PadControl::South, PadControl::Start);
    CHECK(game.isAt("Display"));
    CHECK(game.context().settings.interfaceScale == 110);
}

TEST_CASE("the page for the game screen hides a statistic, and brings the usual ones back") {
    Harness game;
    openSettingsFromPause(game, "Game screen");
    CHECK(game.shows("LINES"));
    game.click("Lines");
    game.press(Key::Right);
    CHECK(game.hasSaved(R"("lines":false)"));
    CHECK_FALSE(game.shows("LINES"));
    while (!game.shows("Leaves it to each game")) game.press(Key::Down);
    game.press(Key::Enter);
    CHECK_FALSE(game.hasSaved(R"("lines":false)"));
}

TEST_CASE("the display page changes the theme and the scale, and passes over a broken theme") {
    Harness game;
    game.folders.home.write("data/kickwell/themes/torn/theme.json",
                            R"({"format": 1, "colors": {"text": 7}})");
    openSettingsFromPause(game, "Display");
    const Color dark = game.platform.frame.background;
    game.press(Key::Right);
    CHECK(game.hasSaved(R"("theme":"paper")"));
    CHECK(game.platform.frame.background != dark);
    game.press(Key::Left);
    CHECK(game.shows("Automatic"));
    game.press(Key::Left, Key::Left, Key::Down, Key::Left);
    CHECK(game.hasSaved(R"("interface_scale":95)"));
    CHECK(game.hasSaved(R"("theme":"midnight")"));
}

} // namespace
} // namespace kickwell::app
