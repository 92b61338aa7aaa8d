#include "bot/bot_files.hpp"
#include "bot/bot_match.hpp"
#include "kickwell/load.hpp"
#include "match/game_loader.hpp"

#include <doctest/doctest.h>

#include <tuple>

namespace kickwell::bot {
namespace {

struct BotMatchRig {
    BotMatchRig() {
        setup.rules = loadRuleset("guideline");
        setup.weights = shippedWeights();
        setup.effort.nodes = 100;
        setup.pieces = 10;
    }

    void chooseMode(std::string_view name) {
        setup.mode = *GameLoader{std::nullopt}.mode(name).mode;
    }

    MatchSetup setup;
    std::atomic<bool> interrupted = false;
    int reports = 0;
    int interruptAt = -1;
    MatchWatcher watcher{CancelToken{interrupted},
                         [this](const std::string&) { interrupted = ++reports == interruptAt; }};
};

} // namespace

TEST_CASE_FIXTURE(BotMatchRig, "a bot match reports its progress, and can be interrupted") {
    const json::Value result = playMatch(setup, watcher);
    CHECK(result["pieces"].text() == "10");
    CHECK(result["topped_out"].text() == "false");
    CHECK(reports == 10);

    interruptAt = reports + 3;
    CHECK(playMatch(setup, watcher)["pieces"].text() == "3");
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match is played at the tempo that is asked for") {
    setup.tempo.reaction = std::chrono::milliseconds{500};
    CHECK(std::stoi(playMatch(setup, watcher)["game_ms"].text()) / 500 == setup.pieces);
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match says when the rules cannot be survived, or played") {
    setup.pieces = 100;
    setup.rules = parseRuleset(R"({"board": {"width": 5, "height": 6},
                                   "pieces": {"O": {"shape": ["XX", "XX"]}}})");
    CHECK(playMatch(setup, watcher)["topped_out"].text() == "true");

    setup.rules = parseRuleset(R"({"extends": "classic", "gravity": "0G", "soft_drop": false})");
    CHECK_THROWS_WITH(static_cast<void>(playMatch(setup, watcher)),
                      doctest::Contains("cannot play these rules"));
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match in a mode tells its outcome and grade") {
    CHECK(json::toCompact(playMatch(setup, watcher)).find("outcome") == std::string::npos);
    chooseMode("sprint");
    CHECK(playMatch(setup, watcher)["outcome"].isNull());

    setup.pieces = 200;
    const json::Value sprint = playMatch(setup, watcher);
    CHECK(sprint["outcome"].text() == "won");
    CHECK(std::stoi(sprint["pieces"].text()) < 200);
    CHECK(sprint["grade"].isNull());

    setup.rules = parseRuleset(R"({"extends": "arcade", "board": {"width": 5, "height": 4}})");
    const json::Value cramped = playMatch(setup, watcher);
    CHECK(cramped["outcome"].text() == "lost");
    CHECK(cramped["grade"].isString());
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match starts at the level asked for, if the rules have it") {
    setup.rules = loadRuleset("classic");
    setup.startLevel = 18;
    CHECK(playMatch(setup, watcher)["level"].text() == "18");
    setup.rules = loadRuleset("guideline");
    setup.startLevel = 0;
    CHECK_THROWS_WITH(std::ignore = playMatch(setup, watcher), doctest::Contains("no level 0"));
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match plays every seat of a mode for several players") {
    setup.rules = parseRuleset(R"({"extends": "guideline", "board": {"height": 8},
        "attack": {"clear": {"1": 3}}, "garbage": {"cancel": false}})");
    setup.pieces = 500;
    setup.rounds = 2;
    for (const int players : {2, 3}) {
        setup.mode = Mode{.levelUp = false, .players = players};
        const json::Value result = playMatch(setup, watcher);
        CAPTURE(json::toCompact(result));
        const bool hasWon = result["wins"].text() == "2";
        CHECK(result["outcome"].text() == (hasWon ? "won" : "lost"));
        CHECK((hasWon || std::stoi(result["losses"].text()) >= 2));
    }
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match against a program that cannot start is a forfeit") {
    setup.against = {"./no-such-bot"};
    const json::Value result = playMatch(setup, watcher);
    CHECK(result["forfeit"].text().starts_with("no-such-bot forfeits: "));
    CHECK(result["wins"].text() == "0");
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match says when an outside bot cannot play it") {
    setup.against = {"./no-such-bot"};
    chooseMode("sprint");
    CHECK_THROWS_WITH(std::ignore = playMatch(setup, watcher), doctest::Contains("one player"));
    chooseMode("versus");
    setup.rules = loadRuleset("pentomino");
    CHECK_THROWS_WITH(std::ignore = playMatch(setup, watcher), doctest::Contains("usual pieces"));
}

#ifndef _WIN32
TEST_CASE_FIXTURE(BotMatchRig, "a forfeit counts its round, and the pieces played in it") {
    setup.rules = parseRuleset(R"({"extends": "guideline",
        "randomizer": {"type": "history", "history_size": 1, "rolls": 1, "first": ["O"]}})");
    setup.against = {"sh", "-c", R"(
        echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}'
        echo '{"type":"suggestion","moves":[{"spin":"none",
              "location":{"type":"O","orientation":"north","x":0,"y":0}}]}' | tr -d '\n'
        echo; echo '{"type":"error","reason":"bored"}'; exec cat >/dev/null)"};
    const json::Value result = playMatch(setup, watcher);
    CHECK(result["forfeit"].text().starts_with("Mock forfeits: "));
    CHECK(result["wins"].text() == "1");
    CHECK(result["opponent_pieces"].text() == "1");
}
#endif

} // namespace kickwell::bot
