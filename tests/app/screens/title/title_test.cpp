#include "app/harness.hpp"
#include "match/game.hpp"
#include "released/release.hpp"
#include "replay/position_json.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct TitleScreen : test::Harness {
    TitleScreen() {
        for (const int pieces : {1, 2, 3})
            folders.home.write(fmt::format("data/kickwell/modes/dash-{}.json", pieces),
                               fmt::format(R"({{"name": "Dash {0}", "group": "Dashes", "order": 0,
                    "goal": {{"pieces": {0}}}, "rank": "time",
                    "medals": [{{"won": true}}, {{"holds": 1}}, {{"holds": 2}}]}})",
                                           pieces));
    }

    [[nodiscard]] const Game& shownGame() { return *context().scenes.top().shownGame(); }

    /// Whether a second changes the picture, once all that ends by itself has ended.
    [[nodiscard]] bool moves() {
        // Each wait draws one frame, and a step of the city takes four.
        for (int frame = 0; frame < 4; ++frame) wait(1s);
        const Frame before = platform.frame;
        for (int frame = 0; frame < 4; ++frame) wait(250ms);
        return platform.frame != before;
    }
};

TEST_CASE_FIXTURE(TitleScreen,
                  "the modes of a group share a page, which opens on the last played") {
    start();
    press(Command::Confirm);
    CHECK_FALSE(shows("Dash 2"));
    press(Command::MenuLeft, Command::MenuUp, Command::Confirm, Command::MenuRight,
          Command::Confirm);
    CHECK(context().mode->name == "dash-2");
    start();
    press(Command::Confirm, Command::Confirm);
    CHECK(isAt("Get ready"));
    CHECK(context().mode->name == "dash-2");
}

TEST_CASE_FIXTURE(TitleScreen, "a variant is among the player's own, and a broken mode says why") {
    folders.home.write("data/kickwell/modes/mine.json", R"({"extends": "dash-3"})");
    folders.home.write("data/kickwell/modes/torn.json", R"({"gaol": 1})");
    start();
    click("Play");
    click("Yours");
    click("torn");
    CHECK(shows("gaol"));
    click("mine");
    CHECK(context().mode->recordKey == context().loader.mode("dash-3").recordKey);
}

TEST_CASE_FIXTURE(TitleScreen, "the title opens though a broken file hides the default ruleset") {
    folders.home.write("data/kickwell/rulesets/guideline.json", R"({"bored": 1})");
    start({.rules = "classic"});
    CHECK(shows("Workshop"));
}

TEST_CASE_FIXTURE(TitleScreen, "a card shows the next medal, and then the one after") {
    start({.mode = "dash-1"});
    click("Play");
    awaitBackground([this] { return shows("Next: finish Dash 1").found; });
    press(Command::Confirm);
    waitForTitle("Playing");
    press(Command::HardDrop);
    waitForTitle("Results");
    start();
    click("Play");
    awaitBackground([this] { return shows("Next: finish Dash 2").found; });
    CHECK(shows("Next: hold once"));
}

TEST_CASE_FIXTURE(TitleScreen, "a game goes back to its card, which shows what it earned") {
    start({.mode = "dash-2"});
    click("Play");
    press(Command::Confirm);
    waitForTitle("Playing");
    press(Command::HardDrop, Command::Pause);
    CHECK(shows("PIECES 1"));
    click("Back to the modes");
    CHECK(isAt("Modes"));
    press(Command::Confirm);
    waitForTitle("Playing");
    press(Command::HardDrop, Command::HardDrop);
    waitForTitle("Results");
    press(Command::Back);
    CHECK(isAt("Modes"));
    CHECK(shows("Next: hold once"));
    awaitBackground([this] { return shows("1/3 Dashes").found; });
}

TEST_CASE_FIXTURE(TitleScreen, "one press on the title starts the mode that was played last") {
    start({.mode = "marathon"});
    CHECK(shows("Start Marathon"));
    press(Command::Option);
    CHECK(isAt("Get ready"));
}

TEST_CASE_FIXTURE(TitleScreen, "a mode's start screen has its medals") {
    start();
    click("Play");
    press(Command::Confirm);
    REQUIRE(isAt("Marathon"));
    awaitBackground([this] { return shows("Clear 50 lines").found; });
}

TEST_CASE_FIXTURE(TitleScreen, "the Zen games of release 1.0 are offered, each of them once") {
    std::filesystem::copy(test::released("player/data/kickwell/positions"),
                          folders.home / "data/kickwell/positions");
    std::size_t kept = 0;
    SUBCASE("both fit") { kept = 0; }
    SUBCASE("one no longer fits its rules, and stays as it is") {
        folders.home.write("data/kickwell/rulesets/guideline.json",
                           R"({"extends": "srs-plus", "board": {"width": 6}})");
        kept = 1;
    }
    start();
    start();
    CHECK(dataFiles("positions").size() == kept);
    CHECK(dataFiles("unfinished").size() == 2 - kept);
    REQUIRE(shows("Continue your Zen"));
    if (!shows("9,815 points")) press(Command::MenuRight);
    press(Command::Confirm);
    waitForTitle("Playing");
    const Engine& engine = shownGame().engine();
    CHECK(engine.score() == 9815);
    CHECK(engine.lines() == 14);
    const json::Value now = toJson(positionOf(engine), engine.rules());
    json::Diagnostics problems;
    const auto file = json::parseFile(
        test::released("player/data/kickwell/positions/zen-srs-plus-f07ff04d.json"), problems);
    for (const char* key : {"blocks", "board", "hold"})
        CHECK(now[key] == file.value()["position"][key]);
}

TEST_CASE_FIXTURE(TitleScreen, "a Zen game of release 1.0 is not moved where that could harm it") {
    const auto putBack = [this] {
        std::filesystem::copy(test::released("player/data/kickwell/positions"),
                              folders.home / "data/kickwell/positions");
    };
    putBack();
    std::size_t moved = 0;
    SUBCASE("its file could not be removed when it was moved before") {
        start();
        putBack();
        moved = 2;
    }
    SUBCASE("without the choice of Endless it would end at once") {
        folders.home.write("data/kickwell/modes/zen.json",
                           R"({"extends": "marathon", "resume": true})");
    }
    start();
    CHECK(dataFiles("positions").size() == 2);
    CHECK(dataFiles("unfinished").size() == moved);
}

TEST_CASE_FIXTURE(TitleScreen,
                  "Versus offers the player's own rules first, and then the league's") {
    start();
    click("Versus");
    press(Command::Confirm);
    CHECK(context().gameRules->name == "guideline");
    press(Command::Back, Key::Right, Command::Confirm);
    CHECK(context().gameRules->name == "league");
}

TEST_CASE_FIXTURE(TitleScreen, "Learn leads straight into the drill") {
    start();
    click("Learn");
    click("Practice");
    click("Perfect-clear drill");
    CHECK(shows("STREAK"));
}

TEST_CASE_FIXTURE(TitleScreen,
                  "the title moves only with the focus, and never with reduced motion") {
    start();
    CHECK(moves());
    CHECK(shownGame().ticks() > 0);
    send(FocusEvent{false});
    const Ticks played = shownGame().ticks();
    CHECK_FALSE(moves());
    CHECK(shownGame().ticks() == played);

    writeSettings(R"({"reduced_motion": true})");
    start();
    CHECK_FALSE(moves());
}

TEST_CASE_FIXTURE(TitleScreen, "the city stands still behind a paused game") {
    play();
    press(Command::Pause);
    CHECK_FALSE(moves());
}

TEST_CASE_FIXTURE(TitleScreen, "a game that the bot played is not offered, but keeps its replay") {
    start({.into = Launch::Into::Game, .mode = "marathon", .seed = 1, .botLevel = 5});
    awaitBackground([this] {
        wait(50ms);
        return shownGame().lane().statistics().pieces > leastPiecesKept;
    });
    start();
    CHECK_FALSE(shows("Continue"));
    CHECK(dataFiles("replays").size() == 1);
}

TEST_CASE_FIXTURE(TitleScreen, "the window's size is remembered") {
    start();
    resize({1000, 700});
    wait(1s);
    CHECK(hasSaved(R"("window_width":1000)"));
    CHECK(hasSaved(R"("window_height":700)"));
}

} // namespace
} // namespace kickwell::app
