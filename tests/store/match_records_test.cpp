#include "home.hpp"
#include "os/files.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

/// One round against a bot of level 3, in which `loser` drops its pieces until it tops out.
Recorder matchLostBy(int loser, int handicap = 0) {
    static const Recorder fresh = test::newRecorder("guideline", "versus");
    Recorder recorder({.rounds = 1, .handicaps = {handicap}}, fresh.rules(), fresh.mode());
    recorder.setEntrant(1, {"Skilled", true, 3});
    const std::vector<Input> tap{{Action::HardDrop, true}, {Action::HardDrop, false}};
    TickInputs inputs;
    inputs.at(loser) = tap;
    while (!recorder.atEnd()) recorder.tick(inputs);
    return recorder;
}

MatchRecords matchRecordsIn(const Store& store) {
    const Recorder game = matchLostBy(0);
    return store.matchRecords(game.rules(), game.mode());
}

TEST_CASE("the record against a bot is kept, apart from that with a handicap") {
    const test::Home home;
    {
        Store store = home.start();
        store.saveGame(matchLostBy(0));
        store.saveGame(matchLostBy(0));
        const GameTag tag;
        store.saveGame(matchLostBy(1), tag);
        CHECK(store.saveGame(matchLostBy(1), tag).matchScore == MatchScore{1, 2});
        const SavedGame helped = store.saveGame(matchLostBy(1, 4));
        const Replay replay = readReplay(helped.replay.value());
        CHECK(verify(replay).passed());
        CHECK(replay.setup.handicaps.front() == 4);
        CHECK(replay.summary.players.front().handicap == 4);
    }
    CHECK(matchRecordsIn(home.start()) == MatchRecords{{{3, 1, 0}, {1, 2}}, {{3, 1, 4}, {1, 0}}});
}

TEST_CASE("only a person's own match against our bot enters their record") {
    const test::Home home;
    Store store = home.start();
    Recorder game = matchLostBy(1);
    GameTag tag;
    SUBCASE("a chosen seed") { tag.isSeeded = true; }
    SUBCASE("a stand-in") { game.setEntrant(0, {"Expert", true, 4}); }
    SUBCASE("a friend") { game.setEntrant(1, {"Player 2"}); }
    SUBCASE("taken over") { game.takeOver(); }
    SUBCASE("a bot gave up") {
        game = Recorder({.rounds = 1}, game.rules(), game.mode());
        game.setEntrant(1, {"Skilled", true, 3});
        TickInputs inputs;
        inputs.at(1).forfeits = true;
        while (!game.atEnd()) game.tick(inputs);
    }
    CHECK_FALSE(store.saveGame(game, tag).matchScore);
    CHECK(matchRecordsIn(store).empty());
}

TEST_CASE("a wrong entry among the matches is reported, and stays in the file") {
    const test::Home home;
    const Recorder game = matchLostBy(1);
    const auto path = home.write("data/matches.json",
                                 R"({"tables": {")" + matchTableKey(game.rules(), game.mode()) +
                                     R"(": [{"bot_level": 3, "won": "many"}]}})");
    Store store = home.start();
    CHECK(store.saveGame(game).matchScore == MatchScore{1, 0});
    CHECK(test::isTold(store, "matches.json"));
    CHECK(os::readFile(path, 4096).find("many") != std::string::npos);
}

} // namespace
} // namespace kickwell
