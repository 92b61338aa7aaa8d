#include "match/medals.hpp"
#include "store/records_json.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

struct MedalledMode {
    GameLoader loader{std::nullopt};
    LoadedRuleset rules = loader.ruleset("guideline");

    [[nodiscard]] LoadedMode modeOf(const std::string& members) const {
        return loader.modeFrom(json::parse('{' + members + '}', "mine.json"));
    }

    [[nodiscard]] int medalFor(const LoadedMode& mode, const GameResult& result) const {
        RecordTable table = tableChoice(rules, mode, {}, false).heading;
        table.add(result, {});
        return medalIn(table, *mode.mode, *rules.rules);
    }
};

TEST_CASE_FIXTURE(MedalledMode,
                  "a best from before there were medals earns the best that it meets") {
    const LoadedMode mode = modeOf(R"("goal": {"lines": 40}, "rank": "score",
        "medals": [{"lines": 10}, {"won": true}, {"time": "1min", "pieces": {"max": 101}}])");
    CHECK(medalFor(mode, {.time = 1s, .score = 1, .lines = 9}) == 0);
    CHECK(medalFor(mode, {.time = 1s, .score = 1, .lines = 10}) == 1);
    CHECK(medalFor(mode, {.won = true, .time = 60'001ms, .score = 1, .pieces = 101}) == 2);
    CHECK(medalFor(mode, {.won = true, .time = 60s, .score = 1, .pieces = 102}) == 2);
    CHECK(medalFor(mode, {.won = true, .time = 60s, .score = 1, .pieces = 101}) == 3);
}

TEST_CASE_FIXTURE(MedalledMode, "a medal for any counter is kept, even by a game that is no best") {
    const LoadedMode mode = modeOf(R"("medals": [{"holds": 1}, {"holds": 2}, {"holds": 3}])");
    Recorder recorder{{}, rules, mode};
    recorder.tick();
    CHECK(resultOf(recorder).medal == 0);
    recorder.tick({std::array<Input, 1>{{{Action::Hold}}}});
    RecordTables tables;
    enterIn(tables, {tableChoice(recorder), resultOf(recorder)});

    RecordsFile file;
    json::Diagnostics syntax;
    REQUIRE(parseRecords(recordsText(tables, "", {}), file, syntax));
    const RecordTable table = tableIn(file.tables, tableChoice(recorder));
    CHECK(table.bests.empty());
    CHECK(medalIn(table, *mode.mode, *rules.rules) == 1);
}

TEST_CASE_FIXTURE(MedalledMode, "a grade's medal is earned by that grade or a higher one") {
    const LoadedMode mode = modeOf(R"("grades": ["C", "B", "A", "S"], "rank": ["most grade"],
        "medals": [{"grade": "B"}, {"grade": "S"}, {"grade": "S", "won": true}])");
    CHECK(medalFor(mode, {.ranked = {1}}) == 0);
    CHECK(medalFor(mode, {.ranked = {3}}) == 1);
    CHECK(medalFor(mode, {.ranked = {4}}) == 2);
}

TEST_CASE_FIXTURE(MedalledMode, "medals change no record key, and a variant has none") {
    const LoadedMode variant = modeOf(R"("extends": "sprint")");
    CHECK(variant.mode->medals.empty());
    CHECK(variant.recordKey == loader.mode("sprint").recordKey);
}

TEST_CASE_FIXTURE(MedalledMode, "wrong medals are refused") {
    const auto read = [this](const std::string& first) {
        return modeOf(R"("medals": [)" + first + R"({"won": true}, {"won": true}])");
    };
    CHECK_THROWS_AS(read(""), json::Error);
    CHECK_THROWS_WITH(read("{},"), doctest::Contains("asks for nothing"));
    CHECK_THROWS_WITH(read(R"({"lnes": 1},)"), doctest::Contains("lines"));
    CHECK_THROWS_WITH(read(R"({"time": "60f"},)"), doctest::Contains("not frames"));
}

TEST_CASE_FIXTURE(MedalledMode, "every shipped mode that is ranked has medals") {
    for (const LoadedMode& loaded : loader.modes()) {
        CAPTURE(loaded.name);
        CHECK(loaded.mode->medals.empty() == (loaded.mode->rank == Mode::Rank::Unranked));
        CHECK_NOTHROW(static_cast<void>(loader.rulesFor(loaded)));
    }
}

} // namespace
} // namespace kickwell
