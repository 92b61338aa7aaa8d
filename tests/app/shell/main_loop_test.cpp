#include "app/harness.hpp"
#include "app/shell/dialog.hpp"

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;
using test::Harness;

TEST_CASE("the title screen answers the mouse with a sound, and Quit ends the program") {
    Harness game;
    game.start();
    game.click("Settings");
    CHECK(game.isAt("Settings"));
    CHECK(game.takeSounds() == std::vector{Effect::MenuMove, Effect::MenuConfirm});
    game.press(Command::Back);
    game.click("Quit");
    CHECK_FALSE(game.isRunning());
}

TEST_CASE("mute works on any screen, says so for a while, and is remembered") {
    Harness game;
    game.start();
    game.press(Command::Mute, Command::MenuDown);
    CHECK(game.takeSounds().empty());
    CHECK(game.shows("Sound off"));
    game.wait(5s);
    CHECK_FALSE(game.shows("Sound off"));
    CHECK(game.hasSaved(R"("muted":true)"));
    game.start();
    CHECK(game.platform.sound.muted);
}

TEST_CASE("the pointer hides in a running game, until it moves or the game pauses") {
    Harness game;
    game.play();
    CHECK_FALSE(game.platform.cursorVisible);
    game.send(MouseMoveEvent{{5, 5}});
    CHECK(game.platform.cursorVisible);
    game.wait(2s);
    CHECK_FALSE(game.platform.cursorVisible);
    game.press(Command::Pause);
    CHECK(game.platform.cursorVisible);
}

void pressInOnePoll(Harness& game, std::initializer_list<Key> keys) {
    for (const Key key : keys)
        for (const bool down : {true, false})
            game.platform.events.emplace_back(KeyEvent{key, down});
    game.wait(50ms);
}

TEST_CASE("keys that reach the game in one poll, as after a hitch, act in their order") {
    Harness game;
    game.start();
    game.click("Workshop");
    game.click("Kick Lab");
    const std::string before = game.title();
    pressInOnePoll(game, {Key::Escape, Key::Z, Key::Escape});
    CHECK_MESSAGE(game.title() == before, "Z went to the menu, so it rotates nothing");
    pressInOnePoll(game, {Key::Escape, Key::Enter, Key::R});
    CHECK_MESSAGE(game.title() == "Kick Lab", "the menu had closed, so R rotates back");
}

TEST_CASE("in a dialog, a pad's Start does what is selected") {
    Harness game;
    game.play();
    game.plugPad();
    game.press(PadControl::Start);
    CHECK(game.isAt("Paused"));
    game.press(PadControl::Start);
    game.waitForTitle("Playing");
    game.press(PadControl::Start, PadControl::DpadDown, PadControl::StickDown, PadControl::Start);
    CHECK(game.isAt("Settings"));
}

TEST_CASE("a question shows its sentence, and only the chosen answer acts") {
    Harness game;
    game.start();
    const std::string below = game.title();
    const std::string question = "This sentence is long enough to need a second line in the "
                                 "dialog. Do you really want to start again?";
    int restarts = 0;
    ask(game.context(), "Start again?", question,
        {{"Keep playing"}, {"Start again", [&] { ++restarts; }}});
    game.wait(1ms);
    CHECK(game.title() == "Start again?");
    CHECK(game.shows(question));
    int expected = 0;
    SUBCASE("by default") { game.press(Command::Confirm); }
    SUBCASE("cancelled") { game.press(Command::MenuDown, Command::Back); }
    SUBCASE("clicked") {
        game.click("Start again");
        expected = 1;
    }
    CHECK(restarts == expected);
    CHECK(game.title() == below);
}

TEST_CASE("a dialog hides the dialog below it, but not the screen") {
    Harness game;
    game.play("guideline", "zen");
    game.press(Command::HardDrop, Command::Pause, Command::Restart);
    REQUIRE(game.isAt("Start a new game?"));
    CHECK_FALSE(game.shows("Quit to title"));
    CHECK(game.shows("NEXT"));
    game.press(Command::Back);
    CHECK(game.shows("Quit to title"));
}

} // namespace
} // namespace kickwell::app
