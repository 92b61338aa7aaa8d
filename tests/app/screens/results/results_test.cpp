#include "app/screens/play/kept_games.hpp"

#include "app/screens/results/records_scene.hpp"

namespace kickwell::test {
namespace {

TEST_CASE_FIXTURE(KeptGames, "a game from a chosen seed sets no record, and says so") {
    play("guideline", "marathon", 7);
    topOut();
    CHECK(shows("seed"));
    CHECK(Store().tables().empty());
    CHECK(replays().size() == 1);
}

TEST_CASE_FIXTURE(KeptGames, "a record is marked only if its game was paused") {
    bool isPaused = false;
    SUBCASE("straight through") {}
    SUBCASE("paused") { isPaused = true; }
    begin("marathon");
    place(1);
    if (isPaused) press(app::Command::Pause, app::Command::Pause);
    waitForTitle("Playing");
    topOut();
    CHECK(shows("Your first record"));
    CHECK(shows("paused").found == isPaused);
    open(app::makeRecordsScene);
    CHECK(shows("paused").found == isPaused);
}

TEST_CASE_FIXTURE(KeptGames, "a score of nothing is no record") {
    folders.home.write("data/kickwell/modes/blink.json", R"({"goal": {"time": "1s"}})");
    begin("blink");
    waitForTitle("Results");
    CHECK_FALSE(shows("record"));
    CHECK(onlyTable().bests.empty());
}

TEST_CASE_FIXTURE(KeptGames, "the bot's game is called the bot's") {
    folders.home.write("data/kickwell/modes/blink.json", R"({"goal": {"time": "1s"}})");
    start({.into = app::Launch::Into::Game, .mode = "blink", .botLevel = 1});
    waitForTitle("Results");
    CHECK(shows("played by the bot"));
    CHECK(Store().tables().empty());
}

} // namespace
} // namespace kickwell::test
