#include "app/screens/play/kept_games.hpp"

namespace kickwell::test {
namespace {

struct BriefGames : KeptGames {
    BriefGames() {
        folders.home.write("data/kickwell/modes/brief.json",
                           R"({"name": "Blink", "description": "Drop all you can.",
                               "goal": {"time": "1s"}, "rank": ["most pieces"]})");
    }

    void finishWith(int pieces) {
        begin("brief");
        place(pieces);
        waitForTitle("Complete");
        wait(std::chrono::milliseconds{300});
    }

    void awaitCountdown() {
        start({.into = app::Launch::Into::Game, .mode = "brief"});
        wait(std::chrono::milliseconds{300});
        REQUIRE(isAt("Get ready"));
    }
};

TEST_CASE_FIXTURE(BriefGames, "the countdown names the mode, its goal and the best to beat") {
    awaitCountdown();
    CHECK(shows("Blink Drop all you can."));
    CHECK_FALSE(shows("Best"));
    finishWith(2);
    awaitCountdown();
    CHECK(shows("Blink Drop all you can. Best 2"));
    waitForTitle("Playing");
    CHECK_FALSE(shows("Blink"));
}

TEST_CASE_FIXTURE(BriefGames,
                  "the well tells a game's result at once, and whether it beat a best") {
    finishWith(2);
    CHECK(shows("Time is up 2"));
    CHECK_FALSE(shows("New best"));
    finishWith(3);
    CHECK(shows("Time is up 3 New best"));
    finishWith(1);
    CHECK_FALSE(shows("New best"));
}

TEST_CASE_FIXTURE(Harness, "a lost well says that the game is over, and then why") {
    play();
    while (isAt("Playing")) press(app::Command::HardDrop);
    wait(std::chrono::milliseconds{300});
    CHECK((shows("Game over Block out").found || shows("Game over Lock out").found));
}

TEST_CASE_FIXTURE(Harness, "the countdown of a match names the round") {
    start({.into = app::Launch::Into::Game, .mode = "versus"});
    wait(std::chrono::milliseconds{300});
    CHECK(shows("Round 1"));
}

} // namespace
} // namespace kickwell::test
