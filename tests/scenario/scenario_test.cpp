#include "kickwell/load.hpp"
#include "scenario/notation.hpp"
#include "scenario/scenario.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

Scenario scenarioFrom(std::string_view text) {
    return ScenarioReader{loadRuleset("guideline")}.read(json::parse(text, "test.json"));
}

json::Value resultOfScenario(std::string_view text) { return playScenario(scenarioFrom(text)); }

/// Everything that reading, playing and checking a scenario reports.
std::string scenarioReport(std::string_view text) {
    try {
        const Scenario scenario = scenarioFrom(text);
        json::Diagnostics diagnostics;
        checkExpectation(scenario.expect, playScenario(scenario), diagnostics);
        return diagnostics.text();
    } catch (const json::Error& error) {
        return error.what();
    }
}

void checkScenarioReport(std::string_view text, std::string_view part) {
    const std::string report = scenarioReport(text);
    CHECK_MESSAGE(report.find(part) != std::string::npos, text, " gave: ", report);
}

} // namespace

TEST_CASE("a result has every field") {
    CHECK(resultOfScenario(
              R"({"name": "n", "queue": "OTIJLSZ", "hold": "Z", "do": ["hard_drop"]})") ==
          json::parse(R"({"name": "n", "board": ["....OO....", "....OO...."],
              "piece": {"name": "T", "state": "0", "cells": [[3, 19], [4, 19], [4, 20], [5, 19]]},
              "hold": "Z", "next": ["I", "J", "L", "S", "Z"], "score": 38, "lines": 0, "level": 1,
              "tick": 0, "over": null,
              "locks": [{"piece": "O", "cells": [[4, 0], [4, 1], [5, 0], [5, 1]], "spin": "none",
                         "lines": 0, "points": 0, "attack": 0}]})",
                      "expected"));
}

TEST_CASE("a press acts before a later instant step, and before the end") {
    CHECK(scenarioReport(R"({"queue": "O", "do": ["+left", "lock"],
        "expect": {"board": ["...OO.....", "...OO....."], "tick": 0}})")
              .empty());
    CHECK(resultOfScenario(R"({"do": ["+hard_drop"]})")["locks"].items().size() == 1);
}

TEST_CASE("lock runs the clock until the next piece, and a missing hard drop does not") {
    CHECK(!resultOfScenario(R"({"rules": "arcade", "do": ["lock"]})")["piece"].isNull());
    CHECK(resultOfScenario(R"({"rules": "arcade", "do": ["hard_drop"]})")["tick"] ==
          json::Value{0});
}

TEST_CASE("a lock that takes no time is followed by exactly the ruleset's delays") {
    CHECK(resultOfScenario(R"({"rules": "arcade", "do": ["lock", "lock"]})")["tick"] ==
          json::Value{60});
    CHECK(resultOfScenario(R"({"rules": "arcade", "board": ["XXX....XXX"], "queue": "I",
                               "do": ["lock"]})")["tick"] == json::Value{41 + 30});
}

TEST_CASE("a state may be given by its number, as in a ruleset") {
    CHECK(resultOfScenario(R"({"piece": {"name": "T", "state": 3}})")["piece"]["state"] ==
          json::Value{"L"});
}

TEST_CASE("a wait of any length is too long, and a key to hold says how") {
    for (const std::string length : {"2h", "9999h", "99999999999999999999ms", "99999999999f"})
        checkScenarioReport(R"({"do": ["wait )" + length + R"("]})", "is too long");
    checkScenarioReport(R"({"do": ["soft_drop"]})", R"(press it with "+soft_drop")");
}

TEST_CASE("a piece with fewer states takes its state modulo their count") {
    CHECK(resultOfScenario(
              R"({"rules": "classic", "piece": {"name": "I", "state": "L", "at": [0, 0]}})")
              ["piece"]["state"] == json::Value{"R"});
}

TEST_CASE("a scenario may be spelt loosely") {
    CHECK(resultOfScenario(R"({"board": ["#1 0_xXXXX"], "queue": "t, i", "level": 2.0,
              "do": ["Hard Drop", 180, " +LEFT", "Wait 0.5 s", "-left"],})") ==
          resultOfScenario(R"({"board": ["XX...XXXXX"], "queue": ["T", "I"], "level": 2,
              "do": ["hard_drop", "180", "+left", "wait 500ms", "-left"]})"));
}

TEST_CASE("a bad scenario is refused with its place and cause") {
    checkScenarioReport(R"({"do": ["lefft"]})",
                        R"(test.json:1:9: error: unknown step "lefft"; did you mean "left"?)");
    checkScenarioReport(R"({"do": ["wait 500"]})", "has no unit");
    checkScenarioReport(R"({"do": ["wait"]})", "expected a duration");
    checkScenarioReport(R"({"bord": []})", R"(did you mean "board"?)");
    checkScenarioReport(R"({"board": ["XX."]})", "the board is 10 wide");
    checkScenarioReport(R"({"queue": "TQ"})", R"(unknown piece "Q")");
    checkScenarioReport(R"({"piece": {"name": "I", "at": [7, 0]}})", "[10, 0], which is outside");
    checkScenarioReport(R"({"board": ["X........."], "piece": {"name": "I", "at": [0, 0]}})",
                        "is filled");
    checkScenarioReport(R"({"rules": "guidline"})", "guideline");
    checkScenarioReport(R"({"format": 2})", "newer than this program");
    checkScenarioReport("[]", "expected an object");
}

TEST_CASE("bad syntax in one scenario does not cost the others") {
    json::Diagnostics diagnostics;
    const auto documents = parseScenarios(R"({"name": "a", "seed": 1, "seed": 2}
{"do": [}
{"name": "b"}
{"name": "open"
{"name": "c",
 "seed": 1}
{"name": )",
                                          "test", diagnostics);
    std::string found;
    for (const json::Value& document : documents)
        found += document["name"].text() + std::to_string(document.place().line());
    CHECK(found == "a1b3c5");
    CHECK(diagnostics.all().size() == 4);
}

TEST_CASE("a scenario cannot run the clock for more than an hour") {
    checkScenarioReport(R"({"do": ["wait 86400s"]})", "too long");
    const test::TemporaryFolder folder;
    folder.write("still.json", R"({"extends": "arcade", "gravity": false})");
    ScenarioReader reader{nullptr, folder.path()};
    const auto waiting = [&](const std::string& steps) {
        return reader.read(
            json::parse(R"({"rules": "still.json", "do": [)" + steps + "]}", "test"));
    };
    CHECK(playScenario(waiting(R"("wait 3600s")"))["tick"] == json::Value{215'424});
    CHECK_THROWS_AS((void)playScenario(waiting(R"("wait 3600s", "wait 1f")")), json::Error);
}

TEST_CASE("each mismatch is reported where it is expected") {
    checkScenarioReport(R"({"expect": {"score": 5}})",
                        "1:22: error: expected 5, but the result is 0 (/expect/score)");
    checkScenarioReport(R"({"expect": {"piece": null}})", "(/expect/piece)");
    checkScenarioReport(R"({"expect": {"over": "top_out"}})", "but the result is null");
    checkScenarioReport(R"({"expect": {"locks": [{}]}})", "but the result is []");
    checkScenarioReport(R"({"do": ["lock"], "expect": {"locks": [{"spin": "full"}]}})",
                        "(/expect/locks/0/spin)");
    checkScenarioReport(R"({"expect": {"board": ["X........."]}})", "(/expect/board)");
    checkScenarioReport(R"({"expect": {"scor": 0}})", R"(did you mean "score"?)");
}

TEST_CASE("boards are compared by their filled cells") {
    CHECK(scenarioReport(
              R"({"board": ["TX........"], "expect": {"board": ["..........", "#L________"]}})")
              .empty());
    checkScenarioReport(
        R"({"board": ["X........."], "expect": {"board": ["X.........", ".........."]}})",
        "/expect/board");
}

TEST_CASE("a scenario that is written reads back the same, with its outcome") {
    const std::string text =
        R"({"format": 1, "name": "all", "rules": "srs-offsets", "seed": 7, "level": 3,
        "board": ["JX........"], "queue": ["T", "I"], "hold": "O",
        "piece": {"name": "I", "state": "L", "at": [4, 2]}, "handling": {"das": "90ms", "arr": "0ms"},
        "do": ["cw", "down", "+left", "wait 30f", "-left", "drop", "lock"]})";
    Scenario scenario = scenarioFrom(text);
    CHECK(toJson(scenario) == json::parse(text, "text"));
    scenario.expect = playScenario(scenario);
    CHECK(scenarioReport(json::toPretty(toJson(scenario))).empty());
}

TEST_CASE("a queue is letters, or longer names between commas") {
    const auto trio = parseRuleset(R"({"pieces": {"I3": {"shape": ["...", "XXX", "..."]},
                                                  "V": {"shape": ["X.", "XX"]}}})");
    CHECK(parseQueue(*trio, "I3,V, i3") == std::vector<PieceId>{0, 1, 0});
    CHECK(parseQueue(*trio, "I3") == std::vector<PieceId>{0});
    CHECK(parseQueue(*trio, "VV I3") == std::vector<PieceId>{1, 1, 0});
    CHECK(queueText(*trio, std::vector<PieceId>{0, 1}) == "I3,V");
    CHECK_THROWS_AS((void)parseQueue(*trio, "I3V"), std::invalid_argument);
    CHECK(gridOf(*trio, boardFromGrid(*trio, {"VI#......."})) == json::Grid{"VXX......."});
}

} // namespace kickwell
