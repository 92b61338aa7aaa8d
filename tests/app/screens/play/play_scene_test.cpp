#include "app/harness.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/replays/replay_browser_scene.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "replay/replay.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;
using test::Harness;

/// Plays one piece of a ruleset that has only the O, which never falls.
void playOneO(Harness& game) {
    game.folders.home.write("data/kickwell/rulesets/only-o.json",
                            R"({"extends": "guideline", "gravity": false, "pieces":
        {"I": null, "J": null, "L": null, "S": null, "T": null, "Z": null}})");
    game.folders.home.write("data/kickwell/modes/one.json", R"({"goal": {"pieces": 1}})");
    game.play("only-o", "one");
}

Replay latestReplay(Harness& game) {
    const std::vector<ListedReplay> replays = game.context().store.listReplays();
    REQUIRE_FALSE(replays.empty());
    return readReplay(replays.front().path);
}

int columnOfLastLock(const Replay& replay) {
    const Piece piece = replay.seats[0].locks.back().piece;
    return piece.at.x + replay.setup.rules->shapeOf(piece).low.x;
}

TEST_CASE("a key held through a pause is one press and no fault, live and in the replay") {
    Harness game;
    game.writeSettings(R"({"show_finesse": true})");
    playOneO(game);
    game.hold(Command::Left);
    game.wait(50ms);
    game.press(Command::Pause);
    game.press(Command::Pause);
    game.wait(2s);
    game.press(Command::HardDrop);
    game.waitForTitle("Results");
    CHECK(game.shows("0 faults"));
    const Replay replay = latestReplay(game);
    CHECK(columnOfLastLock(replay) == 0);
    CHECK(replay.summary.players[0].keys == 2);
    CHECK(verify(replay).passed());
}

TEST_CASE("the newer direction key wins after a restart and after a pause") {
    for (const bool isLeftNewer : {true, false}) {
        for (const Command interruption : {Command::Restart, Command::Pause}) {
            Harness game;
            playOneO(game);
            const Command newer = isLeftNewer ? Command::Left : Command::Right;
            game.hold(newer);
            game.hold(isLeftNewer ? Command::Right : Command::Left);
            if (interruption == Command::Pause) game.press(Command::Pause);
            game.release(newer);
            game.hold(newer);
            game.press(interruption);
            game.wait(2s);
            game.press(Command::HardDrop);
            game.waitForTitle("Results");
            CHECK(columnOfLastLock(latestReplay(game)) == (isLeftNewer ? 0 : 8));
        }
    }
}

TEST_CASE("bots fill the seats of a mode for up to eight, and every board is in the window") {
    for (const int players : {3, 8}) {
        Harness game;
        game.folders.home.write("data/kickwell/modes/crowd.json",
                                fmt::format(R"({{"players": {}}})", players));
        game.play("guideline", "crowd");
        game.resize({800, 600});
        CHECK(game.placeOf("You").right() < 400);
        constexpr std::array names{"Casual", "Tufty", "Beetle", "Spike", "Ribbon", "Halo", "Cap"};
        for (int bot = 0; bot < players - 1; ++bot) {
            const Rect name = game.placeOf(names.at(bot));
            CHECK(name.x > 400);
            CHECK(name.right() < 800);
        }
        for (int piece = 0; piece < 20; ++piece) game.press(Command::HardDrop);
        CHECK(game.shows("K.O."));
        CHECK(game.isAt("Playing"));
    }
}

TEST_CASE("a forfeit is named for what it is, in the results, the list and the viewer") {
    Harness game;
    game.folders.home.write("config/kickwell/settings.json",
                            R"({"mode": "versus", "outside_bot": ["no-such-kickwell-bot"]})");
    game.open([](Context& context) {
        return makePlayScene(context, {.rival = GameChoice::Rival::OutsideBot});
    });
    game.waitUntil([&game] { return game.title() == "Results"; }, 10min);
    CHECK(game.shows("Won by forfeit"));
    CHECK(game.shows("no-such-kickwell-bot"));
    game.open(makeReplayBrowserScene);
    game.waitForTitle("Replays");
    CHECK(game.shows("Won by forfeit"));
    game.press(Command::Confirm);
    game.waitForTitle("End of replay");
    CHECK(game.shows("Gave up"));
    CHECK(game.shows("(bot)"));
}

TEST_CASE("the bot's game is listed as the bot's") {
    Harness game;
    game.folders.home.write("data/kickwell/modes/brief.json", R"({"goal": {"time": "1s"}})");
    game.folders.home.write("config/kickwell/settings.json", R"({"mode": "brief"})");
    game.open([](Context& context) { return makePlayScene(context, {.standInLevel = 1}); });
    game.waitForTitle("Results");
    game.open(makeReplayBrowserScene);
    game.waitForTitle("Replays");
    CHECK(game.shows("Guideline Bot Complete"));
    game.press(Command::Confirm);
    game.waitForTitle("Watching");
    CHECK(game.shows("Played by Beginner (bot)"));
}

TEST_CASE("any board of a match of eight opens in practice") {
    Harness game;
    game.open([](Context& context) {
        return makeReplayScene(context,
                               readReplay("tests/replays/matches-2/eight-with-late-notices.json"));
    });
    game.waitForTitle("Watching");
    game.press(Command::Option, Command::MenuDown, Command::MenuLeft);
    CHECK(game.shows("Casual (bot) Open in practice"));
    game.press(Command::MenuRight, Command::MenuRight);
    CHECK(game.shows("Player 2 Open in practice"));
    game.press(Command::Confirm);
    CHECK(game.isAt("Practice"));
}

} // namespace
} // namespace kickwell::app
