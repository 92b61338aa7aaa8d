#include "app/harness.hpp"
#include "app/screens/play/play_scene.hpp"
#include "replay/replay.hpp"

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;
using test::Harness;

TEST_CASE("keys shift, rotate and drop the piece, and Esc pauses and resumes") {
    Harness game;
    game.play();
    for (const auto& [key, effect] : {std::pair{Key::Left, Effect::Move},
                                      {Key::Right, Effect::Move},
                                      {Key::Up, Effect::Turn},
                                      {Key::Space, Effect::HardDrop}}) {
        (void)game.takeSounds();
        game.press(key);
        CHECK(std::ranges::count(game.takeSounds(), effect) == 1);
    }
    CHECK(game.platform.sound.state == sound::MusicState::Playing);
    game.press(Key::Escape);
    CHECK(game.isAt("Paused"));
    CHECK(game.shows("Marathon · Guideline"));
    CHECK(game.platform.sound.state == sound::MusicState::Paused);
    game.press(Key::Escape);
    game.waitForTitle("Playing");
    CHECK(game.platform.sound.state == sound::MusicState::Playing);
}

TEST_CASE("losing the focus pauses, and lets go of a key whose release is never seen") {
    Harness game;
    game.play();
    game.hold(Key::Left);
    game.send(FocusEvent{false});
    CHECK(game.isAt("Paused"));
    game.send(FocusEvent{true});
    game.press(Key::Enter);
    game.waitForTitle("Playing");
    (void)game.takeSounds();
    game.press(Key::Right);
    game.wait(1s);
    CHECK(game.takeSounds() == std::vector{Effect::Move});
}

TEST_CASE("the restart key only pauses a match between two people") {
    Harness game;
    game.start({.mode = "versus"});
    game.click("Versus");
    game.press(Key::Enter);
    game.press(Key::Down, Key::Right);
    REQUIRE(game.shows("A friend"));
    game.press(Key::Enter);
    game.waitForTitle("Playing");
    game.press(Key::R);
    CHECK(game.isAt("Paused"));
}

TEST_CASE("the bot plays on its thread, alone and as an opponent, and leaves ordinary replays") {
    Harness game;
    game.writeSettings(R"({"format": 1, "bot_level": 4, "versus_rounds": 1})");
    const auto rules =
        game.folders.home.write("still.json", R"({"extends": "guideline", "gravity": false})");
    // Only a player that steers can clear lines.
    Launch launch{.into = Launch::Into::Game, .rules = rules.string(), .seed = 1};
    std::string mode = R"({"format": 1, "name": "Race", "players": 2, "goal": {"lines": 2}})";
    SUBCASE("as an opponent") {}
    SUBCASE("alone") {
        mode = R"({"format": 1, "name": "Two", "goal": {"lines": 2}})";
        launch.botLevel = 4;
    }
    launch.mode = game.folders.home.write("mode.json", mode).string();
    game.start(launch);
    game.waitForTitle("Playing");
    game.awaitBackground([&] {
        game.wait(20ms);
        return !game.isAt("Playing");
    });
    game.waitForTitle("Results");

    const auto files = game.dataFiles("replays");
    REQUIRE(files.size() == 1);
    const Replay replay = readReplay(files.front());
    CHECK(verify(replay).passed());
    CHECK(replay.summary.players.back().lines >= 2);
}

TEST_CASE("the countdown waits for the game's first frame") {
    Harness game;
    game.start();
    game.context().scenes.push(makePlayScene(game.context(), {}));
    game.wait(5s); // Only its end draws a frame.
    game.wait(1s);
    CHECK(game.isAt("Get ready"));
    game.wait(3s);
    CHECK(game.isAt("Playing"));
}

TEST_CASE("the window does not call a lost match complete") {
    Harness game;
    game.writeSettings(R"({"versus_rounds": 1})");
    game.play("guideline", "versus");
    while (game.isAt("Playing")) game.press(Key::Space);
    CHECK(game.isAt("Match over"));
}

} // namespace
} // namespace kickwell::app
