#include "app/screens/play/continue_scene.hpp"
#include "app/screens/play/kept_games.hpp"

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;
using app::Command;

std::vector<Piece> placementsOf(const Replay& replay) {
    std::vector<Piece> pieces;
    for (const StoredLock& lock : replay.seats.at(0).locks) pieces.push_back(lock.piece);
    return pieces;
}

TEST_CASE_FIXTURE(KeptGames, "however a game ends early, it leaves a replay and its score") {
    begin("marathon");
    place(12);
    bool isOffered = true;
    SUBCASE("quit to title") { quitToTitle(); }
    SUBCASE("window closed") {}
    SUBCASE("restarted") {
        press(Command::Restart);
        isOffered = false;
    }
    start();
    REQUIRE(replays().size() == 1);
    const ReplaySummary summary = replays()[0].summary;
    CHECK(summary.outcome == Outcome::Unfinished);
    CHECK(summary.players[0].pieces == 12);
    CHECK(onlyTable().bests.at(0).score == summary.players[0].score);
    CHECK(shows("Continue your Marathon").found == isOffered);
}

TEST_CASE_FIXTURE(KeptGames, "nine pieces are not kept") {
    begin("marathon");
    place(9);
    start();
    CHECK(replays().empty());
    CHECK_FALSE(shows("Continue"));
}

TEST_CASE_FIXTURE(KeptGames,
                  "a game in play is on the disk from its tenth piece, and stays close") {
    begin("marathon");
    place(10);
    REQUIRE(replays().size() == 1);
    place(2);
    wait(11s);
    REQUIRE(replays().size() == 1);
    CHECK(replays()[0].summary.players[0].pieces == 12);
}

TEST_CASE_FIXTURE(KeptGames, "a game goes on after others, and under the rules that it had") {
    folders.home.write("data/kickwell/rulesets/mine.json", R"({"extends": "guideline"})");
    begin("marathon", "mine");
    place(10);
    quit();
    folders.home.write("data/kickwell/rulesets/mine.json", R"({"extends": "classic"})");
    begin("sprint");
    place(10);
    quitToTitle();
    CHECK(shows("Continue your Sprint"));
    press(Command::MenuRight);
    CHECK(shows("Continue your Marathon"));
    continueGame();
    topOut();
    CHECK(shows("Your first record"));
    CHECK(shows("paused"));
    CHECK(onlyTable().played == 1);
    CHECK(replays().size() == 2);
    for (const Replay& replay : replays()) CHECK(verify(replay).passed());

    click("Quit to title");
    CHECK(shows("Continue your Sprint"));
    click("Continue");
    waitForTitle("Playing");
    quitToTitle();
    press(Command::Restart);
    click("Discard it");
    CHECK_FALSE(shows("Continue"));
    CHECK(replays().size() == 2);
}

TEST_CASE_FIXTURE(KeptGames,
                  "a game can be continued and restarted once its mode's ruleset is gone") {
    folders.home.write("data/kickwell/modes/mine.json", R"({"ruleset": "guideline"})");
    begin("mine");
    place(10);
    quit();
    folders.home.write("data/kickwell/modes/mine.json", R"({"ruleset": "gone"})");
    writeSettings(R"({"mode": "mine"})");
    start();
    REQUIRE(context().gameRules.problems().hasErrors());
    continueGame();
    hold(Command::Restart);
    waitForTitle("Get ready");
    CHECK(onlyTable().played == 1);
}

TEST_CASE_FIXTURE(KeptGames, "a game that is broken off is the game that would have been") {
    std::string mode;
    SUBCASE("continued") { mode = "marathon"; }
    SUBCASE("resumed") { mode = "zen"; }
    std::vector<std::vector<Piece>> games;
    for (const bool isBrokenOff : {false, true}) {
        quit();
        std::filesystem::remove_all(folders.home / "data");
        placed = 0;
        play("guideline", mode, 2);
        place(10);
        press(Command::Hold);
        if (isBrokenOff && mode == "zen") play("guideline", mode, 3);
        if (isBrokenOff && mode != "zen") {
            start();
            continueGame();
        }
        press(Command::Hold);
        place(8);
        quit();
        REQUIRE(replays().size() == 1);
        games.push_back(placementsOf(replays()[0]));
    }
    CHECK(games[0].size() == 18);
    CHECK(games[0] == games[1]);
}

TEST_CASE_FIXTURE(KeptGames, "a game that loses the focus while it is being opened is paused") {
    begin("marathon");
    place(10);
    quitToTitle();
    context().scenes.push(app::makeContinueScene(context(), Store().leftGames().at(0).id));
    send(app::FocusEvent{false});
    wait(5s);
    CHECK(isAt("Paused"));
    send(app::FocusEvent{true});
    continueGame();
    place(1);
    quit();
    CHECK(replays().at(0).summary.players[0].pieces == 11);
}

TEST_CASE_FIXTURE(KeptGames, "a match goes on against the bot that it was begun against") {
    folders.home.write("config/kickwell/settings.json", R"({"bot_level": 1})");
    begin("versus");
    place(10);
    quit();
    const Replay left = replays().at(0);
    folders.home.write("config/kickwell/settings.json", R"({"bot_level": 5})");
    start();
    continueGame();
    place(2);
    quit();
    REQUIRE(replays().size() == 1);
    const Replay later = replays()[0];
    CHECK(later.summary.players[0].pieces == 12);
    CHECK(later.summary.players[1].botLevel == 1);
    CHECK(later.length > left.length);
    CHECK(verify(later).passed());
}

TEST_CASE_FIXTURE(KeptGames, "a game whose rules changed midway is kept too") {
    folders.home.write("data/kickwell/rulesets/mine.json", R"({"extends": "guideline"})");
    begin("marathon", "mine");
    place(11);
    folders.home.write("data/kickwell/rulesets/mine.json",
                       R"({"extends": "guideline", "hold": false})");
    waitUntil([this] { return shows("sets no record").found; });
    place(2);
    start();
    CHECK(replays().at(0).summary.players[0].pieces == 11);
    continueGame();
    CHECK_FALSE(shows("Hold"));
    quitToTitle();
    CHECK(Store().leftGames().at(0).summary.players[0].pieces == 13);
}

TEST_CASE_FIXTURE(KeptGames, "in a long game restart needs a hold, but a race restarts at once") {
    begin("sprint");
    place(10);
    wait(21s);
    press(Command::Restart);
    CHECK(isAt("Get ready"));

    begin("marathon");
    place(10);
    wait(21s);
    press(Command::Restart);
    CHECK(shows("Hold R to restart"));
    wait(2s);
    CHECK(isAt("Playing"));
    CHECK_FALSE(shows("to restart"));

    press(Command::Pause, Command::Restart);
    click("Keep playing");
    press(Command::Pause);
    waitForTitle("Playing");
    hold(Command::Restart);
    wait(900ms);
    CHECK(isAt("Get ready"));
    CHECK(onlyTable().played == 1);
}

TEST_CASE_FIXTURE(KeptGames, "a pad's restart button needs the hold too") {
    begin("marathon");
    plugPad();
    place(10);
    wait(21s);
    press(app::PadControl::Select);
    CHECK(shows("to restart"));
    CHECK(isAt("Playing"));
    hold(app::PadControl::Select);
    wait(900ms);
    CHECK(isAt("Get ready"));
}

TEST_CASE_FIXTURE(KeptGames, "in Zen restart asks, and the old game can be had back") {
    begin("zen");
    place(3);
    press(Command::Restart);
    CHECK(shows("Keep playing"));
    click("Restart");
    waitForTitle("Playing");
    place(1);
    quitToTitle();
    press(Command::MenuRight);
    continueGame();
    place(1);
    quit();
    const std::vector<LeftGame> games = Store().leftGames();
    REQUIRE(games.size() == 2);
    CHECK(games[0].summary.players[0].pieces == 4);
    CHECK(games[1].summary.players[0].pieces == 1);
}

TEST_CASE_FIXTURE(KeptGames, "a pause hides a ranked game, and no other") {
    begin("sprint");
    REQUIRE(shows("NEXT"));
    press(Command::Pause);
    CHECK_FALSE(shows("NEXT"));
    press(Command::Pause);
    CHECK(shows("NEXT"));

    begin("zen");
    press(Command::Pause);
    CHECK(shows("NEXT"));
}

} // namespace
} // namespace kickwell::test
