#include "app/harness.hpp"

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
    game.click("Move left");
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

TEST_CASE("the display page changes the theme and the scale, and passes over a broken theme") {
    Harness game;
    game.folders.home.write("data/kickwell/themes/torn/theme.json",
                            R"({"format": 1, "colors": {"text": 7}})");
    openSettingsFromPause(game, "Display");
    const Color dark = game.platform.frame.background;
    game.press(Key::Right);
    CHECK(game.hasSaved(R"("theme":"paper")"));
    CHECK(game.platform.frame.background != dark);
    game.press(Key::Left, Key::Left, Key::Down, Key::Left);
    CHECK(game.hasSaved(R"("interface_scale":95)"));
    CHECK(game.hasSaved(R"("theme":"midnight")"));
}

} // namespace
} // namespace kickwell::app
