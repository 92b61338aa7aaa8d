#include "app/harness.hpp"
#include "replay/replay.hpp"

namespace kickwell::app {
namespace {

using test::Harness;

void finishGameOfFive(Harness& game) {
    const auto mode = game.folders.home.write(
        "five.json", R"({"format": 1, "name": "Five", "goal": {"pieces": 5}})");
    game.start({.into = Launch::Into::Game, .mode = mode.string()});
    game.waitForTitle("Playing");
    game.press(Key::Space, Key::Space, Key::Space, Key::Space, Key::Space);
    game.waitForTitle("Results");
    game.wait(std::chrono::seconds{1});
}

TEST_CASE("the viewer steps through a finished game, seeks, and hands the game over") {
    Harness game;
    finishGameOfFive(game);
    game.press(Key::Down, Key::Enter);
    game.waitForTitle("End of replay");
    game.press(Key::Comma);
    CHECK(game.isAt("Replay at piece 5"));
    game.press(Key::Left);
    CHECK(game.isAt("Replay at piece 4"));
    game.press(Key::Home);
    CHECK(game.isAt("Replay at piece 1"));
    game.press(Key::Right, Key::Right);
    CHECK(game.isAt("Replay at piece 3"));

    // The timeline runs across the middle of the row above the hints.
    const Vec size = game.platform.size;
    const float timeline = size.y * 0.9F;
    game.send(MouseButtonEvent{MouseButton::Left, true, {size.x / 2, timeline}});
    game.send(MouseMoveEvent{{size.x - 2, timeline}});
    CHECK(game.isAt("End of replay"));
    game.send(MouseMoveEvent{{2, timeline}});
    game.send(MouseButtonEvent{MouseButton::Left, false, {2, timeline}});
    CHECK(game.isAt("Replay at piece 1"));

    game.press(Key::Right, Key::Right, Key::Right, Key::Tab);
    CHECK(game.isAt("From this moment"));
    game.press(Key::Tab);
    CHECK(game.isAt("Replay at piece 4"));
    game.press(Key::Tab, Key::Enter);
    CHECK(game.isAt("Paused"));
    game.press(Key::Enter);
    game.waitForTitle("Playing");
    game.press(Key::Space, Key::Space);
    game.waitForTitle("Results");
    CHECK(game.dataFiles("replays").size() == 2);
}

TEST_CASE("a replay opens from the records and from the browser at the next start") {
    Harness game;
    finishGameOfFive(game);
    game.start();
    game.click("Records");
    game.press(Key::Enter, Key::Enter);
    game.waitForTitle("End of replay");
    game.press(Key::Escape);
    CHECK(game.isAt("Records"));
    game.press(Key::Escape, Key::Escape);
    game.click("Replays");
    CHECK(game.isAt("Replays"));
    game.press(Key::Down, Key::Enter);
    game.waitForTitle("End of replay");
}

TEST_CASE("a replay given at the start plays to its end, and a moment of it opens in practice") {
    Harness game;
    finishGameOfFive(game);
    game.start({.replay = std::make_shared<Replay>(readReplay(game.dataFiles("replays").at(0)))});
    game.waitForTitle("End of replay");
    game.press(Key::Comma);
    CHECK(game.isAt("Replay at piece 5"));
    game.press(Key::Tab, Key::Down, Key::Enter);
    CHECK(game.isAt("Practice"));
}

} // namespace
} // namespace kickwell::app
