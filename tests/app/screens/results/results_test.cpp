#include "app/screens/play/kept_games.hpp"

#include "app/screens/results/records_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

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

TEST_CASE_FIXTURE(KeptGames, "the records lead to the player's totals") {
    begin("marathon");
    topOut();
    open(app::makeRecordsScene);
    click("Your progress");
    CHECK(shows("GAMES 1"));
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

TEST_CASE_FIXTURE(KeptGames, "a better game is cheered once, and says by how much it is better") {
    folders.home.write("data/kickwell/modes/brief.json",
                       R"({"goal": {"time": "1s"}, "rank": ["most pieces"]})");
    const auto cheersFor = [this](int pieces) {
        begin("brief");
        place(pieces);
        waitForTitle("Results");
        wait(std::chrono::seconds{2});
        return std::ranges::count(takeSounds(), app::Effect::Best);
    };
    CHECK(cheersFor(1) == 0);
    CHECK(cheersFor(3) == 1);
    CHECK(shows("+2 New personal best"));
    CHECK(cheersFor(2) == 0);
}

TEST_CASE_FIXTURE(KeptGames, "the results stamp the medal that was earned, and show the next") {
    folders.home.write("data/kickwell/modes/brief.json", R"({"goal": {"time": "1s"},
        "medals": [{"pieces": 1}, {"pieces": 2}, {"pieces": 37}]})");
    begin("brief");
    place(2);
    waitForTitle("Results");
    wait(std::chrono::seconds{2});
    CHECK(shows("Silver"));
    CHECK(shows("For gold, place 37 pieces"));
    CHECK(std::ranges::count(takeSounds(), app::Effect::Medal) == 1);
}

TEST_CASE_FIXTURE(KeptGames, "with reduced motion the results do not count up") {
    writeSettings(R"({"reduced_motion": true})");
    folders.home.write("data/kickwell/modes/brief.json",
                       R"({"goal": {"pieces": 3}, "rank": ["most pieces"]})");
    begin("brief");
    place(3);
    waitForTitle("Results");
    CHECK(shows("PIECES 3"));
    CHECK(std::ranges::count(takeSounds(), app::Effect::Count) == 0);
}

TEST_CASE_FIXTURE(KeptGames, "a race shows no level, and has its charts on a second tab") {
    begin("sprint");
    topOut();
    CHECK_FALSE(shows("LEVEL"));
    CHECK_FALSE(shows("FINESSE"));
    CHECK_FALSE(shows("OVER TIME"));
    press(app::Command::MenuRight);
    CHECK(shows("LINES OVER TIME"));
    click("Summary");
    CHECK(shows("No lines cleared"));
}

TEST_CASE_FIXTURE(KeptGames, "a race's chart ends at its goal, and a dig's follows the garbage") {
    folders.home.write("data/kickwell/modes/bars.json", R"({"goal": {"lines": 3}, "rank": "time",
        "rules": {"board": {"width": 4},
                  "randomizer": {"replace": true, "type": "sequence", "sequence": ["I"]}}})");
    begin("bars");
    topOut();
    click("Charts");
    CHECK(shows("LINES OVER TIME 0 1 3"));
    begin("dig-10");
    topOut();
    click("Charts");
    CHECK(shows("GARBAGE DUG OVER TIME"));
}

TEST_CASE_FIXTURE(KeptGames, "the records give a medal to a game from before the mode had any") {
    const auto verticesOfRecords = [this](std::string_view medals) {
        folders.home.write("data/kickwell/modes/brief.json",
                           fmt::format(R"({{"goal": {{"time": "1s"}}, "medals": {}}})", medals));
        start();
        open(app::makeRecordsScene);
        awaitBackground([this] { return shows("1 game").found; });
        wait(std::chrono::seconds{1}); // The screen fades in.
        return platform.frame.vertices.size();
    };
    writeSettings(R"({"reduced_motion": true})");
    folders.home.write("data/kickwell/modes/brief.json", R"({"goal": {"time": "1s"}})");
    begin("brief");
    place(2);
    waitForTitle("Results");
    // A medal has no text, so it shows only as more to draw.
    const std::size_t plain = verticesOfRecords("false");
    CHECK(verticesOfRecords(R"([{"pieces": 3}, {"pieces": 4}, {"pieces": 5}])") == plain);
    CHECK(verticesOfRecords(R"([{"pieces": 2}, {"pieces": 4}, {"pieces": 5}])") > plain);
}

} // namespace
} // namespace kickwell::test
