#include "home.hpp"
#include "replay/position_json.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

Recorder begun(const json::Value& mode, int pieces, int day = 0) {
    Recorder recorder =
        test::newRecorder("guideline", mode, {.seed = 2}, Date{std::chrono::days(20'000 + day)});
    test::playPieces(recorder, pieces);
    return recorder;
}

ContinuedGame continued(Store& store) {
    return store.continueGame(store.leftGames().at(0).id, {}).value();
}

/// All that the first seat's future depends on.
std::string stateTextOf(const Recorder& recorder) {
    const Game& game = recorder.game();
    return json::toCompact(toJson(exactPositionOf(game.engine()), game.rules()));
}

void holdPiece(Recorder& recorder) {
    recorder.tick({std::vector<Input>{{Action::HardDrop, false}}});
    for (const bool pressed : {true, false})
        recorder.tick({std::vector<Input>{{Action::Hold, pressed}}});
}

TEST_CASE("a game that is kept again and again has one replay, and counts once") {
    const test::Home home;
    Recorder recorder = begun("marathon", 12);
    {
        Store store = home.start();
        const GameTag tag;
        store.keepGame(recorder, tag);
        test::playPieces(recorder, 20);
        store.keepGame(recorder, tag);
        CHECK(store.tables().empty());
        SUBCASE("left") { store.leaveGame(recorder, tag); }
        SUBCASE("cut off") {}
    }
    Store store = home.start();
    store.countCutOffGames();
    REQUIRE(store.leftGames().size() == 1);
    const std::string key = tableChoice(recorder).heading.key;
    CHECK(store.table(key).bests.at(0).score == recorder.game().engine().score());
    CHECK(store.table(key).bests.at(0).unfinished);
    CHECK(store.replayPath(store.table(key).bests.at(0)).has_value());

    ContinuedGame game = continued(store);
    CHECK(game.recorder.finalHash() == recorder.finalHash());
    CHECK(stateTextOf(game.recorder) == stateTextOf(recorder));
    for (bool pressed = true; !game.recorder.game().isFinished(); pressed = !pressed)
        game.recorder.tick({std::vector<Input>{{Action::HardDrop, pressed}}});
    const SavedGame saved = store.saveGame(game.recorder, game.tag);
    CHECK_FALSE(saved.previousBest);
    CHECK(saved.table.played == 1);
    CHECK(saved.table.bests == std::vector{saved.result});
    CHECK(saved.table.history == std::vector{saved.result});
    REQUIRE(store.listReplays().size() == 1);
    CHECK(verify(readReplay(saved.replay.value())).passed());
    CHECK(fs::is_empty(home / "data/unfinished"));
    CHECK(store.takeNotices().empty());
}

TEST_CASE("a game that is being played is neither offered to another copy nor given to it") {
    const test::Home home;
    Store first = home.start();
    Store second = home.start();
    const GameTag tag;
    first.keepGame(begun("marathon", 12), tag);
    CHECK(second.leftGames().empty());
    CHECK_FALSE(second.continueGame(tag.claim->id, {}));
    second.discardGame(tag.claim->id);
    second.leaveGame(begun("marathon", 14), {});
    first.leaveGame(begun("marathon", 12), tag);
    REQUIRE(second.leftGames().size() == 2);
    CHECK(second.leftGames()[0].id == tag.claim->id);

    const ContinuedGame game = continued(second);
    CHECK_FALSE(first.continueGame(tag.claim->id, {}));
    CHECK(first.leftGames().size() == 1);
}

TEST_CASE("a game goes on from where it stood even if no replay leads there") {
    const test::Home home;
    Store store = home.start();
    Recorder recorder = begun("dig", 30);
    holdPiece(recorder);
    REQUIRE(recorder.game().garbageLeft() < 100);
    bool losesReplay = false;
    SUBCASE("its rules changed") {
        recorder.change(RulesetLoader(std::nullopt).ruleset("srs-plus"), recorder.mode());
    }
    SUBCASE("its replay was deleted") { losesReplay = true; }
    store.leaveGame(recorder, {});
    if (losesReplay) fs::remove_all(home / "data/replays");

    ContinuedGame game = continued(store);
    CHECK(game.recorder.rules().recordKey == recorder.rules().recordKey);
    CHECK(game.recorder.game().playTime() == recorder.game().playTime());
    CHECK(game.recorder.game().lane().statistics() == recorder.game().lane().statistics());
    for (Recorder* each : {&recorder, &game.recorder}) test::playPieces(*each, 50);
    CHECK(stateTextOf(game.recorder) == stateTextOf(recorder));
    CHECK(game.recorder.game().garbageLeft() == recorder.game().garbageLeft());

    store.leaveGame(game.recorder, game.tag);
    CHECK(store.leftGames().size() == 1);
    CHECK(verify(readReplay(store.listReplays().at(0).path)).passed());
    CHECK(store.takeNotices().empty());
}

TEST_CASE("of abandoned races the latest twenty are kept, besides those that were left") {
    const test::Home home;
    Store store = home.start();
    store.saveGame(test::wonRace(1));
    store.saveGame(begun("marathon", 10));
    store.leaveGame(begun("sprint", 10), {});
    for (int day = 1; day <= 22; ++day) store.saveGame(begun("sprint", 10, day));
    store.saveGame(begun("sprint", 9, 23));

    std::vector<int> days;
    for (const ListedReplay& replay : store.listReplays())
        if (replay.summary.mode == "Sprint")
            days.push_back(
                static_cast<int>(replay.summary.date.time_since_epoch() / std::chrono::days(1)) -
                20'000);
    CHECK(days ==
          std::vector{22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 0});
    CHECK(store.listReplays().size() == 23);
    CHECK(store.leftGames().size() == 1);
}

TEST_CASE("no race that waits to be continued is dropped, however many there are") {
    const test::Home home;
    Store store = home.start();
    for (int day = 1; day <= 22; ++day) store.leaveGame(begun("sprint", 10, day), {});
    store.saveGame(begun("sprint", 10, 23));
    CHECK(store.leftGames().size() == 22);
    CHECK(store.listReplays().size() == 23);
}

TEST_CASE("pruning spares the replay of a game that was left") {
    const test::Home home;
    Store store = home.start();
    store.saveSettings({.keepReplays = 1});
    store.leaveGame(begun("sprint", 10), {});
    for (int day = 1; day < 4; ++day) store.saveGame(test::wonRace(1, day));
    CHECK_FALSE(continued(store).recorder.isResumed());
}

TEST_CASE("a game that resumes is kept for each ruleset, and follows its edits and the handling") {
    const test::Home home;
    const RulesetLoader loader(home / "data");
    const auto rulesAs = [&](const std::string& keys) {
        home.write("data/rulesets/mine.json", R"({"extends": "guideline")" + keys + "}");
        return loader.ruleset("mine");
    };
    const LoadedMode zen = begun("zen", 0).mode();
    Recorder left({.seed = 2}, rulesAs(""), zen);
    test::playPieces(left, 14);
    holdPiece(left);
    home.start().leaveGame(left, {});

    Store store = home.start();
    CHECK_FALSE(store.resumeGame({}, loader.ruleset("guideline"), zen));
    CHECK(store.resumeGame({}, left.rules(), zen).value().recorder.finalHash() == left.finalHash());
    {
        const Handling quick{.das = std::chrono::milliseconds{80}};
        const Recorder game =
            store.resumeGame({.handling = {quick}}, left.rules(), zen).value().recorder;
        CHECK(game.game().setup().handling[0] == quick);
        CHECK(positionOf(game.game().engine()).queue == positionOf(left.game().engine()).queue);
    }

    const LoadedRuleset edited =
        rulesAs(R"(, "board": {"width": 5, "height": 6}, "pieces": {"T": null, "Z": null})");
    ContinuedGame game = store.resumeGame({}, edited, zen).value();
    CHECK(game.recorder.game().rules().board.width == 5);
    CHECK(game.recorder.game().engine().lines() == left.game().engine().lines());
    test::playPieces(game.recorder, 25);
    store.leaveGame(game.recorder, game.tag);
    CHECK(store.leftGames().size() == 1);
    CHECK(continued(store).recorder.finalHash() == game.recorder.finalHash());
    CHECK(store.takeNotices().empty());
}

TEST_CASE("a damaged bookmark is reported, and costs no other game") {
    const test::Home home;
    Store store = home.start();
    store.leaveGame(begun("marathon", 10), {});
    home.write("data/unfinished/odd.json", R"({"game": {"summary": 3}})");
    CHECK(store.leftGames().size() == 1);
    CHECK(test::isTold(store, "odd.json"));
    CHECK_FALSE(store.continueGame("odd", {}));
    CHECK(fs::exists(home / "data/unfinished/odd.json"));
}

} // namespace
} // namespace kickwell
