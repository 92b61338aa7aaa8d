#include "home.hpp"

#include "store/records_json.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

TEST_CASE("games take their places, linked to their replays, and are there next time") {
    const test::Home home;
    Store store = home.start();
    const SavedGame first = store.saveGame(test::wonRace(3));
    CHECK(first.place == 1);
    CHECK_FALSE(first.previousBest);
    CHECK(store.saveGame(test::wonRace(4, 1)).place == 2);
    CHECK(store.saveGame(test::wonRace(3, 2)).place == 2);
    const SavedGame best = store.saveGame(test::wonRace(2, 3));
    CHECK(best.place == 1);
    CHECK(best.previousBest == first.result);
    CHECK(best.table.history.size() == 4);
    CHECK(best.table.splits.back().time == best.result.time);

    Store later = home.start();
    CHECK(later.table(best.table.key) == best.table);
    const Replay replay = readReplay(later.replayPath(best.table.bests[0]).value_or(""));
    CHECK(replay.summary.time == best.result.time);
    CHECK(verify(replay).passed());
    CHECK(store.takeNotices().empty());
}

TEST_CASE("a table ranks by its mode, and is bounded") {
    RecordTable race{.rank = Mode::Rank::Time};
    CHECK_FALSE(race.add({.won = false, .time = 1s}, {}));
    CHECK(race.history.size() == 1);
    RecordTable lines{.rank = Mode::Rank::Lines};
    lines.add({.score = 900, .lines = 4}, {});
    CHECK(lines.add({.score = 100, .lines = 5}, {}) == 1);

    std::vector<Moment> timeline;
    for (int piece = 1; piece <= 2000; ++piece) timeline.push_back({piece * 1s, piece, piece / 3});
    RecordTable scores;
    for (int game = 1; game <= 150; ++game) scores.add({.score = game}, timeline);
    CHECK_FALSE(scores.placeOf({.score = 141}));
    CHECK(scores.played == 150);
    CHECK(scores.bests.size() == bestsKept);
    CHECK(scores.history.front().score == 51);
    CHECK(scores.splits.size() == splitsKept);
    CHECK(scores.splits.back() == timeline.back());
}

TEST_CASE("a list of ranks orders a table, and is stored with its values") {
    RecordTable table{.key = "k",
                      .rank = Mode::Rank::Counters,
                      .ranking = {{"doubles", Quantity::tally(0)}, {"time", Counter::Time, false}}};
    CHECK_FALSE(table.add({.ranked = {0, 10}}, {}));
    table.add({.score = 900, .ranked = {3, 500}}, {});
    CHECK(table.add({.ranked = {4, 900}, .grade = "GM"}, {}) == 1);
    CHECK(table.add({.ranked = {3, 400}}, {}) == 2);

    RecordsFile file;
    json::Diagnostics syntax;
    REQUIRE(parseRecords(recordsText({{"k", table}}, "", {}), file, syntax));
    CHECK(file.problems.empty());
    CHECK(file.tables.at("k") == table);

    RecordTable thrift{.rank = Mode::Rank::Counters,
                       .ranking = {{"pieces", Counter::Pieces, false}}};
    CHECK_FALSE(thrift.add({.ranked = {1}}, {}));
    CHECK(thrift.add({.won = true, .ranked = {30}}, {}) == 1);
}

TEST_CASE("what changes the game has its own table, and nothing else does") {
    const GameLoader loader(std::nullopt);
    const LoadedRuleset rules = loader.ruleset("guideline");
    const LoadedMode marathon = loader.mode("marathon");
    const LoadedMode sprint = loader.mode("sprint");
    const auto edited = [&loader](const char* key, const json::Value& value) {
        return loader.rulesetFrom(json::Value::object({{"extends", "guideline"}, {key, value}}));
    };
    const std::string key = tableKey(rules, marathon, {}, false);
    CHECK(tableKey(rules, marathon, 1, false) == key);
    CHECK(tableKey(edited("name", "Mine"), marathon, {}, false) == key);
    CHECK(tableKey(edited("previews", 1), marathon, {}, false) != key);
    CHECK(tableKey(rules, marathon, 5, false) != key);
    CHECK(tableKey(rules, marathon, {}, true) != key);
    CHECK(tableKey(rules, sprint, {}, true) == tableKey(rules, sprint, {}, false));
}

TEST_CASE("only a whole, unchanged game sets a record") {
    const test::Home home;
    Store store = home.start();
    Recorder recorder = test::newRecorder("guideline", test::raceMode());
    GameTag tag;
    int pieces = 100;
    SUBCASE("by the bot") { recorder.setEntrant(0, {"Bot", true, 1}); }
    SUBCASE("from a chosen seed") { tag.isSeeded = true; }
    SUBCASE("unfinished") { pieces = 1; }
    SUBCASE("changed") {
        recorder.change(GameLoader(std::nullopt).ruleset("srs-plus"), recorder.mode());
    }
    SUBCASE("resumed") {
        recorder =
            test::newRecorder("guideline", test::raceMode(), {.start = Position{.lines = 1}});
    }
    test::playPieces(recorder, pieces);
    const SavedGame saved = store.saveGame(recorder, tag);
    CHECK_FALSE(saved.counted);
    CHECK(saved.replay.has_value() == (recorder.isReproducible() && pieces > 1));
    CHECK(home.start().tables().empty());
}

TEST_CASE("a game that achieved nothing takes no place") {
    RecordTable scores;
    CHECK_FALSE(scores.add({.score = 0}, {}));
    CHECK(scores.played == 1);
    CHECK(scores.add({.score = 1}, {}) == 1);
}

TEST_CASE("a record that was set with a pause is marked") {
    const test::Home home;
    home.start().saveGame(test::wonRace(2));
    const std::string key = home.start().saveGame(test::wonRace(1), {.wasPaused = true}).table.key;
    const RecordTable table = home.start().table(key);
    CHECK(table.bests.at(0).paused);
    CHECK_FALSE(table.bests.at(1).paused);
}

TEST_CASE("a new record leaves the rest of an edited file as it is written") {
    const test::Home home;
    home.start().saveGame(test::wonRace(3));
    std::string text = "\xEF\xBB\xBF// My games\n" + home.read("data/records.json");
    text.insert(text.find("\"date\""), "/* at last */ \"witness\": \"Zoë\", ");
    home.write("data/records.json", text);

    Store store = home.start();
    const RecordTable table = store.saveGame(test::wonRace(2, 1)).table;
    const std::string saved = home.read("data/records.json");
    CHECK(saved.starts_with("\xEF\xBB\xBF// My games\n"));
    CHECK(saved.find("/* at last */ \"witness\": \"Zoë\", \"date\": \"" +
                     dateText(table.bests.at(1).date)) != std::string::npos);
    CHECK(home.start().table(table.key) == table);
    CHECK(store.takeNotices().empty());
}

TEST_CASE("the pace is the lead over the best at the same point") {
    const test::Home home;
    const SavedGame best = home.start().saveGame(test::wonRace(3));
    const Recorder slower = test::wonRace(4);
    CHECK(paceOf(slower, best.table) == slower.game().playTime() - best.result.time);
    CHECK(paceOf(test::wonRace(2), best.table).value_or(0us) < 0us);
    Recorder begun = test::newRecorder("guideline", test::raceMode());
    test::playPieces(begun, 1);
    CHECK_FALSE(paceOf(begun, best.table));
    CHECK_FALSE(paceOf(slower, RecordTable{}));
}

TEST_CASE("replays are listed newest first, however they were saved") {
    const test::Home home;
    Store store = home.start();
    store.saveGame(test::wonRace(2, 1));
    store.saveGame(test::wonRace(3, 3));
    const std::string gift = "// From a friend.\r\n" + toText(test::wonRace(1, 2).replay());
    const auto giftPath = home.write("data/replays/a gift.json", gift);

    const std::vector<ListedReplay> listed = store.listReplays();
    REQUIRE(listed.size() == 3);
    CHECK(listed[1].path == giftPath);
    CHECK(listed[0].summary == test::wonRace(3, 3).summary());
    CHECK_FALSE(listed[0].isBest);
    CHECK(listed[2].isBest);
    CHECK(store.openReplay(giftPath).has_value());
    CHECK(home.read("data/replays/a gift.json") == gift);
}

TEST_CASE("replays are pruned only by the setting, and never a best") {
    const test::Home home;
    Store store = home.start();
    const auto isKept = [&store](const SavedGame& game) {
        return store.replayPath(game.result).has_value();
    };
    const SavedGame best = store.saveGame(test::wonRace(1, 1));
    const SavedGame second = store.saveGame(test::wonRace(2, 2));
    const auto renamed = home.write("data/replays/1 mine.json", toText(test::wonRace(1).replay()));
    for (int day = 3; day < 7; ++day) store.saveGame(test::wonRace(1, day), {.isSeeded = true});
    CHECK(store.listReplays().size() == 7);

    store.saveSettings({.keepReplays = 2});
    const SavedGame latest = store.saveGame(test::wonRace(1, 7), {.isSeeded = true});
    CHECK(store.listReplays().size() == 5);
    CHECK(isKept(second));
    CHECK(isKept(latest));

    home.write("data/records.json", "lost");
    store.saveGame(test::wonRace(1, 8), {.isSeeded = true});
    CHECK(isKept(best));
    CHECK(std::filesystem::exists(renamed));
}

TEST_CASE("a name in a file never leads outside the player's folders") {
    const test::Home home;
    Store store = home.start();
    json::Value mode = test::raceMode();
    mode.set("name", "../../Escape");
    Recorder recorder = test::newRecorder("guideline", mode);
    test::playPieces(recorder, 100);
    const SavedGame saved = store.saveGame(recorder);
    CHECK(saved.replay.value_or("").parent_path() == home / "data" / "replays");

    const std::string outside = home.write("outside.json", "{}").string();
    for (const std::string& name : {std::string("../../outside.json"), outside, std::string("..")})
        CHECK_FALSE(store.replayPath({.replay = name}));
}

} // namespace
} // namespace kickwell
