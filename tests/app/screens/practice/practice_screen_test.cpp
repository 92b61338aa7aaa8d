#include "app/harness.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "fumen/fumen.hpp"

namespace kickwell::app {
namespace {

using test::Harness;

TEST_CASE("the practice room undoes and redoes, and sets no record") {
    Harness game;
    game.start();
    game.open(makePracticeScene);
    CHECK(game.isAt("Practice: piece 1"));
    CHECK(game.shows("To take a piece back, press U."));
    game.press(Key::Space);
    CHECK(game.isAt("piece 2"));
    game.press(Key::U);
    CHECK(game.isAt("piece 1"));
    game.press(Key::Y);
    CHECK(game.isAt("piece 2"));
    game.quit();
    CHECK_FALSE(std::filesystem::exists(game.folders.home / "data/kickwell/records.json"));
}

TEST_CASE("the practice room takes a queue, and exchanges fumens through the clipboard") {
    constexpr fumen::Row gapped{8, 8, 8, 8, 0, 0, 8, 8, 8, 8};
    constexpr fumen::Row floor{8, 0, 8, 8, 8, 8, 8, 8, 8, 8};
    Harness game;
    game.open(makePracticeScene);
    game.press(Key::Space);
    game.platform.clipboard = fumen::encode(std::array{fumen::Page{{floor, gapped, gapped}}});
    game.press(Key::V);
    CHECK(game.isAt("piece 1"));

    game.press(Key::Q);
    CHECK(game.isAt("Queue"));
    game.type("oti");
    game.press(Key::Enter);
    CHECK(game.isAt("piece 1"));
    game.press(Key::Space);
    CHECK(game.isAt("piece 2"));
    game.wait(std::chrono::seconds{1});
    game.press(Key::F);
    const fumen::Page copied = fumen::decode(game.platform.clipboard).front();
    CHECK(copied.comment.find("(T)I") != std::string::npos);
    CHECK(copied.field == fumen::Page{{floor}}.field);

    game.press(Key::R);
    CHECK(game.isAt("piece 1"));
}

TEST_CASE("a stroke, which holds up the game, ends although its button comes up under the menu") {
    Harness game;
    game.open(makePracticeScene);
    const Vec onTheBoard{game.platform.size.x / 2 - 20, game.platform.size.y / 2};
    game.send(MouseButtonEvent{MouseButton::Left, true, onTheBoard});
    game.press(Key::Space);
    REQUIRE(game.isAt("piece 1"));
    game.press(Key::Escape);
    CHECK(game.isAt("Tools"));
    game.send(MouseButtonEvent{MouseButton::Left, false, onTheBoard});
    game.press(Key::Escape);
    CHECK(game.isAt("piece 1"));
    game.press(Key::Space);
    CHECK(game.isAt("piece 2"));
}

} // namespace
} // namespace kickwell::app
