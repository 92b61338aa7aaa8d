#include "bot/bot_files.hpp"
#include "bot/bot_match.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>

namespace kickwell::bot {
namespace {

struct BotMatchRig {
    BotMatchRig() {
        setup.rules = loadRuleset("guideline");
        setup.weights = shippedWeights();
        setup.effort.nodes = 100;
        setup.pieces = 10;
    }

    MatchSetup setup;
    std::atomic<bool> interrupted = false;
    int reports = 0;
    int interruptAt = -1;
    MatchWatcher watcher{interrupted,
                         [this](const std::string&) { interrupted = ++reports == interruptAt; }};
};

} // namespace

TEST_CASE_FIXTURE(BotMatchRig, "a bot match reports its progress, and can be interrupted") {
    const json::Value result = playAlone(setup, watcher);
    CHECK(result["pieces"].text() == "10");
    CHECK(result["topped_out"].text() == "false");
    CHECK(reports == 10);

    interruptAt = reports + 3;
    CHECK(playAlone(setup, watcher)["pieces"].text() == "3");
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match is played at the tempo that is asked for") {
    setup.tempo.reaction = std::chrono::milliseconds{500};
    CHECK(std::stoi(playAlone(setup, watcher)["game_ms"].text()) / 500 == setup.pieces);
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match says when the rules cannot be survived, or played") {
    setup.pieces = 100;
    setup.rules = parseRuleset(R"({"board": {"width": 5, "height": 6},
                                   "pieces": {"O": {"shape": ["XX", "XX"]}}})");
    CHECK(playAlone(setup, watcher)["topped_out"].text() == "true");

    setup.rules = parseRuleset(R"({"extends": "classic", "gravity": "0G", "soft_drop": false})");
    CHECK_THROWS_WITH(static_cast<void>(playAlone(setup, watcher)),
                      doctest::Contains("cannot play these rules"));
}

TEST_CASE_FIXTURE(BotMatchRig, "a bot match against a program that cannot start is a forfeit") {
    const std::vector<std::string> command{"./no-such-bot"};
    CHECK(playAgainst(command, setup, watcher)["forfeit"].text().starts_with(
        "no-such-bot forfeits: "));
    setup.rules = loadRuleset("pentomino");
    CHECK_THROWS_AS(static_cast<void>(playAgainst(command, setup, watcher)), std::invalid_argument);
}

} // namespace kickwell::bot
