#include "app/harness.hpp"
#include "app/screens/replays/replay_browser_scene.hpp"
#include "app/screens/results/records_scene.hpp"
#include "app/screens/title/start_scene.hpp"
#include "app/ui/hud.hpp"

#include <set>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct VersusScreens : test::Harness {
    void openVersus() {
        start({.mode = "versus"});
        open(makeStartScene);
    }

    void loseRound() {
        waitForTitle("Playing");
        while (context().scenes.top().shownGame()->lane().outcome() == Outcome::Unfinished)
            press(Command::HardDrop);
    }
};

TEST_CASE_FIXTURE(VersusScreens, "the bots are offered by strength, with their speed and attack") {
    writeSettings(R"({"bot_level": 4})");
    openVersus();
    press(Key::Down, Key::Down);
    for (const auto& [name, level] :
         {std::pair{"Veteran", 6}, {"Champion", 7}, {"Merciless", 5}, {"Beginner", 1}}) {
        press(Key::Right);
        CHECK(shows(name));
        CHECK(context().settings.botLevel == level);
    }
    CHECK(shows("0.5 pieces/s"));
    CHECK(shows("a minute"));

    const auto last =
        std::ranges::find(texts().rbegin(), texts().rend(), "0–0", &test::DrawnText::text);
    REQUIRE(last != texts().rend());
    click(last->area.center());
    CHECK(hasSaved(R"("bot_level":5)"));
}

TEST_CASE_FIXTURE(VersusScreens,
                  "two friends have a row of keys each, and share one for the pause") {
    openVersus();
    press(Key::Down, Key::Right);
    click("Start");
    waitForTitle("Playing");
    for (const Vec size : {Vec{800, 600}, Vec{1024, 768}, Vec{1920, 1080}}) {
        resize(size);
        std::set<float> rows;
        for (const test::DrawnText& text : texts())
            if (text.text == "Move" || text.text == "Hold") rows.insert(text.area.y);
        CHECK(rows.size() == 2);
        CHECK(std::ranges::count(texts(), "Pause", &test::DrawnText::text) == 1);
    }
    click("Pause");
    CHECK(isAt("Paused"));
}

TEST_CASE_FIXTURE(VersusScreens, "the last opponent is remembered") {
    openVersus();
    press(Key::Down, Key::Right);
    openVersus();
    CHECK(shows("A friend"));
    writeSettings(R"({"opponent": "outside"})");
    openVersus();
    CHECK(shows("The bot"));
}

TEST_CASE_FIXTURE(VersusScreens,
                  "a match with a handicap says so everywhere, and has its own record") {
    writeSettings(R"({"bot_level": 1, "versus_rounds": 1})");
    openVersus();
    press(Key::Up, Key::Up, Key::Right, Key::Right, Key::Right);
    CHECK(shows("You take 70%"));
    press(Command::Confirm);
    loseRound();
    CHECK(shows("Takes 70%"));
    waitForTitle("Results");
    CHECK(shows("Your record with this handicap: 0 won, 1 lost"));
    CHECK(shows("ROUND WINNER TIME ATTACK 1 Beginner"));

    const Replay replay = readReplay(dataFiles("replays").at(0));
    CHECK(verify(replay).passed());
    CHECK(replay.setup.handicaps == std::array<int, maxSeats>{3});
    open(makeReplayBrowserScene);
    waitForTitle("Replays");
    CHECK(shows("Handicap"));

    openVersus();
    CHECK(shows("0 won, 1 lost"));
    press(Key::Up, Key::Up, Key::Left, Key::Left, Key::Left);
    CHECK(shows("No match yet"));
}

TEST_CASE_FIXTURE(VersusScreens, "the bots hurry once the player is out") {
    writeSettings(R"({"bot_level": 1, "bot_count": 2})");
    start({.into = Launch::Into::Game, .mode = "versus"});
    loseRound();
    CHECK(shows("2 left"));
    const Game& game = *context().scenes.top().shownGame();
    const auto before = game.playTime();
    const auto ownTime = playTimeOf(game, 0);
    wait(500ms);
    CHECK((game.playTime() - before > 1500ms));
    CHECK(shows("4× speed"));
    CHECK(shows("Place 3"));
    CHECK((playTimeOf(game, 0) == ownTime));
    CHECK((playTimeOf(game, 1) == game.playTime()));
}

TEST_CASE_FIXTURE(VersusScreens, "the rest of a round can be skipped, and the next is played out") {
    writeSettings(R"({"bot_level": 1, "bot_count": 2})");
    start({.into = Launch::Into::Game, .mode = "versus"});
    loseRound();
    const Game& game = *context().scenes.top().shownGame();
    press(Command::Confirm);
    wait(800ms);
    REQUIRE(game.status() == Game::Status::Playing);
    press(Command::Confirm);
    waitUntil([&game] { return game.status() == Game::Status::BetweenRounds; }, 1s);
    CHECK(game.roundWinner() > 0);
    waitUntil([&game] { return game.round() == 2 && game.now() > 0; });
    const auto before = game.playTime();
    wait(500ms);
    CHECK((game.playTime() - before < 600ms));
    CHECK(game.lane(1).roundStatistics().pieces <= 1);
}

TEST_CASE_FIXTURE(VersusScreens, "the records sum the matches against each bot") {
    folders.home.write("data/kickwell/matches.json", R"({"format": 1, "tables": {
        "a": [{"bot_level": 4, "won": 2, "lost": 1}, {"bot_level": 1, "bots": 3, "handicap": -2, "won": 1}],
        "b": [{"bot_level": 4, "won": 1, "lost": 6}]}})");
    start();
    open(makeRecordsScene);
    awaitBackground([this] { return shows("4 won, 7 lost").found; });
    press(Command::Confirm, Command::Confirm);
    CHECK(shows("Expert 3 7 Beginner × 3 They take 80% 1 0"));
}

TEST_CASE_FIXTURE(VersusScreens, "seven bots play at once, and all are given places") {
    platform.size = minimumWindowSize;
    writeSettings(R"({"bot_level": 1, "bot_count": 7, "versus_rounds": 1})");
    const auto mode =
        folders.home.write("brief.json", R"({"extends": "versus", "goal": {"pieces": 2}})");
    start({.into = Launch::Into::Game, .mode = mode.string()});
    waitForTitle("Playing");
    CHECK(shows("8 left"));
    press(Command::HardDrop, Command::HardDrop);
    waitForTitle("Results");
    CHECK(shows("1 of 8"));
    CHECK(shows("2 Halo 0"));
    CHECK(shows("Your record against these bots: 1 won, 0 lost"));
    const Replay replay = readReplay(dataFiles("replays").at(0));
    CHECK(replay.seats.size() == 8);
    CHECK(verify(replay).passed());
}

} // namespace
} // namespace kickwell::app
