#include "app/harness.hpp"
#include "replay/replay.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

/// The menu is drawn before the card beside it, which may have the same words.
void clickRow(test::Harness& game, std::string_view label) {
    const auto row = std::ranges::find(game.texts(), label, &test::DrawnText::text);
    REQUIRE(row != game.texts().end());
    game.click(row->area.center());
}

void chooseAFriend(test::Harness& game) {
    game.start({.mode = "versus"});
    game.click("Versus");
    game.press(Key::Enter);
    game.press(Key::Down);
    if (!game.shows("A friend")) game.press(Key::Right);
    REQUIRE(game.shows("Player 2 settings"));
}

void rebind(test::Harness& game, std::string_view command, Key key) {
    clickRow(game, command);
    game.press(Key::Enter, key);
}

TEST_CASE("each of two friends sets their own handling and keys, which are saved and played with") {
    test::Harness game;
    game.folders.home.write("config/kickwell/settings.json", R"({"versus_rounds": 1})");
    chooseAFriend(game);
    game.click("Player 2 settings");
    game.click("Handling");
    game.press(Key::Left, Key::Tab);
    CHECK(game.shows(", . Rotate"));
    game.press(Key::Escape, Key::Escape);
    game.click("Controls");
    CHECK_FALSE(game.shows("Pause"));
    rebind(game, "Move left", Key::J);
    CHECK(game.hasSaved(R"("shared_right":{"keys":{"left":["j"])"));

    chooseAFriend(game);
    CHECK(game.context().settings.handling == Handling{});
    CHECK(game.context().settings.secondHandling.das == std::chrono::milliseconds{166});
    CHECK(game.context().controls == game.context().controlFiles.defaults());
    game.click("Start");
    game.waitForTitle("Playing");
    game.hold(Key::J);
    CHECK(game.context().input.isHeld(Command::Left, 1));
    CHECK_FALSE(game.context().input.isHeld(Command::Left, 0));

    game.waitUntil([&game] {
        game.press(Key::W);
        return game.isAt("Results").found;
    });
    const std::filesystem::directory_iterator replays{game.folders.home / "data/kickwell/replays"};
    const GameSetup setup = readReplay(replays->path()).setup;
    CHECK(setup.handling[0] == Handling{});
    CHECK(setup.handling[1] == game.context().settings.secondHandling);
}

TEST_CASE("on a shared keyboard, a key that one friend takes is the other's no longer") {
    test::Harness game;
    chooseAFriend(game);
    game.click("Player 1 settings");
    game.click("Controls");
    rebind(game, "Hold", Key::Comma);
    CHECK(game.shows("taken from the other player"));
    const VersusControls& versus = game.context().versusControls;
    CHECK(versus.shared[0].isBound(Command::Hold, Key::Comma));
    CHECK_FALSE(versus.shared[1].isBound(Command::TurnAnticlockwise, Key::Comma));

    game.click("Restore defaults");
    CHECK(game.hasSaved(R"("shared_left":null)"));
}

TEST_CASE("Down, held as the game ends, does not run through the results menu") {
    test::Harness game;
    game.play();
    game.hold(Key::Down);
    game.waitForTitle("Results");
    std::ignore = game.takeSounds();
    game.wait(std::chrono::seconds{3});
    CHECK(std::ranges::count(game.takeSounds(), Effect::MenuMove) == 0);
    game.release(Key::Down);
    game.press(Key::Down);
    CHECK(std::ranges::count(game.takeSounds(), Effect::MenuMove) == 1);
}

} // namespace
} // namespace kickwell::app
