#include "released/release.hpp"

#include "store/store.hpp"
#include "support/stand_in.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

struct CorrectedPlayer : ReleasedPlayer {
    [[nodiscard]] std::string keyOf(const std::string& text) const {
        const LoadedRuleset rules = loader.rulesetFrom(json::parse(text, "rules"));
        return tableKey(rules, marathon, {}, false).substr(0, rules.recordKey.size());
    }

    [[nodiscard]] SavedGame play(const LoadedRuleset& rules) const {
        Recorder recorder({}, rules, marathon);
        playPieces(recorder, 12);
        return Store(config, data).saveGame(recorder);
    }

    RulesetLoader loader{data};
    LoadedMode marathon = newRecorder("guideline", "marathon").mode();
    std::string releasedTable = "ce036cf9b0790284-2b1d33ddf62fbc96";
};

TEST_CASE_FIXTURE(CorrectedPlayer, "the records of 1.0 follow the corrected srs-plus") {
    const LoadedRuleset rules = loader.ruleset("srs-plus");
    REQUIRE_FALSE(releasedTable.starts_with(rules.recordKey));
    const SavedGame saved = play(rules);
    CHECK(saved.previousBest.has_value());
    CHECK(saved.table.played == 3);
    CHECK(Store(config, data).table(releasedTable) == saved.table);
}

TEST_CASE_FIXTURE(CorrectedPlayer, "a table that the corrected rules had already is merged in") {
    const LoadedRuleset rules = loader.ruleset("srs-plus");
    const std::string ownTable = rules.recordKey + "-2b1d33ddf62fbc96";
    json::Value records = json::parseFile(data / "records.json");
    records.find("tables")->set(ownTable, json::parse(R"({"played": 5, "bests": [
        {"date": "2026-01-01T00:00:00Z", "time": "9s", "score": 9000000, "lines": 9}]})",
                                                      "table"));
    os::writeFileAtomically(data / "records.json", json::toPretty(records));

    const SavedGame saved = play(rules);
    CHECK(saved.previousBest.value_or(GameResult{}).score == 9'000'000);
    CHECK(saved.table.played == 8);
    CHECK(saved.table.bests.size() == 4);
    const RecordTables tables = Store(config, data).tables();
    CHECK(tables.at(releasedTable) == saved.table);
    CHECK_FALSE(tables.contains(ownTable));
}

// Each key is the one that 1.0 gave that file.
TEST_CASE_FIXTURE(CorrectedPlayer, "variants of srs-plus keep their tables, and so do others") {
    CHECK(keyOf(R"({"extends": "srs-plus", "previews": 2})") == "fc8a7aee677a622f");
    CHECK(
        keyOf(
            R"({"extends": "srs-plus", "kicks": {"jlstz": {"R>0": [[0, 0]], "0>2": [[0, 0]]}}})") ==
        "67506873e062e44a");
    CHECK(keyOf(R"({"extends": "guideline",
                    "kicks": {"jlstz": {"R>0": [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]]}}})") ==
          "19614768b965a369");
}

} // namespace
} // namespace kickwell::test
