#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "scenario/scenario.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <sstream>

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
              "tick": 0, "over": null, "outcome": null, "grade": null,
              "counters": {"lines": 0, "pieces": 1, "score": 38, "level": 1, "time": 0, "attack": 0,
                           "combo": 0, "best_combo": 0, "perfect_clears": 0, "garbage_cleared": 0,
                           "waiting": 0, "height": 2, "single_clears": 0, "double_clears": 0,
                           "triple_clears": 0, "quads": 0, "spin_clears": 0, "mini_clears": 0,
                           "back_to_backs": 0, "chain": 0, "best_chain": 0, "holds": 0, "keys": 0,
                           "grade": 0, "lives": 1, "stages": 0, "marked_left": 0, "target_rows": 0,
                           "section": 0, "section_time": 0, "section_quads": 0,
                           "last_section_time": 0, "last_section_quads": 0,
                           "last_section_over_previous": 0, "last_section_over_mean": 0,
                           "phase_time": 0, "phase_lines": 0, "phase_pieces": 0,
                           "piece_time": 0, "garbage_rows": 0},
              "locks": [{"piece": "O", "cells": [[4, 0], [4, 1], [5, 0], [5, 1]], "spin": "none",
                         "lines": 0, "points": 0, "attack": 0, "sent": 0}]})",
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

TEST_CASE("a scenario is handed over before the next line is read, with its place in the file") {
    const std::string first =
        "// {\n{\"name\": \"}\\\"\", \"do\": [\n{\"board\": []},\n{} /*\n{*/]}\n";
    std::istringstream input{first + "\n{\"name\": \"b\"} {\"name\": \"c\"}"};
    std::vector<std::streamoff> read;
    std::vector<int> lines;
    streamScenarios(input, "pipe", [&](const auto& documents, const json::Diagnostics& syntax) {
        CHECK(syntax.text() == "");
        read.push_back(input.tellg());
        for (const json::Value& document : documents) lines.push_back(document.place().line());
    });
    CHECK(read.at(0) == std::ssize(first));
    CHECK(lines == std::vector{2, 7, 7});
}

TEST_CASE("a file of scenarios reads the same however it was saved") {
    using namespace std::string_literals;
    for (const std::string& bytes :
         {"\xEF\xBB\xBF{}\r\n\r\n[\"\xC4\x8A\"]\r\n"s, "{}\r\r[\"\xC4\x8A\"]"s,
          "\xFF\xFE{\0}\0\r\0\n\0\n\0[\0\"\0\n\x01\"\0]\0"s,
          "\xFE\xFF\0{\0}\0\n\0\n\0[\0\"\x01\n\0\"\0]"s}) {
        json::Diagnostics diagnostics;
        const auto documents = parseScenarios(bytes, "test", diagnostics);
        REQUIRE_MESSAGE(documents.size() == 2, diagnostics.text());
        CHECK(documents[1] == json::Value::array({"Ċ"}));
        CHECK(documents[1].place().line() == 3);
    }
}

TEST_CASE("the limit on size is for each scenario, and not for the file") {
    const std::string padding(ScenarioLimits::file.bytes / 2 + 1, ' ');
    json::Diagnostics diagnostics;
    const std::string text = padding + "\n{}\n" + padding + "\n{}\n{" + padding + padding + "}\n{}";
    CHECK(parseScenarios(text, "test", diagnostics).size() == 2);
    CHECK(diagnostics.text() ==
          "test:5:1: error: this scenario is too large; the limit is 16 MB\n");
}

TEST_CASE("garbage waits, is cancelled by an attack, and rises") {
    CHECK(scenarioReport(R"({"queue": "OI", "do": ["garbage 3", "Garbage 2"],
        "expect": {"counters": {"waiting": 5, "height": 0}}})") == "");
    const std::string quad = R"({"board": ["J.........", "JJJJJJJJJ.", "JJJJJJJJJ.", "XXXXXXXXX.",
        "XXXXXXXXX."], "piece": {"name": "I", "state": "R", "at": [9, 0]}}, "lock")";
    CHECK(scenarioReport(R"({"do": ["garbage 3", )" + quad + ',' + quad + R"(],
        "expect": {"locks": [{"attack": 4, "sent": 1}, {"lines": 4}], "board": ["J........."],
                   "counters": {"waiting": 0, "lines": 8, "combo": 1, "garbage_cleared": 4}}})") ==
          "");
    CHECK(scenarioReport(R"({"queue": "O", "do": ["garbage 3", "wait 2s", "lock"],
        "expect": {"counters": {"waiting": 0, "height": 5, "time": 2000}}})") == "");
}

TEST_CASE("a step may replace the stack or the piece alone, and a bad one is refused") {
    CHECK(scenarioReport(R"({"queue": "OT", "do": ["drop", {"board": ["....X....."]}],
        "expect": {"piece": {"cells": [[4, 1], [4, 2], [5, 1], [5, 2]]}}})") == "");
    CHECK(scenarioReport(R"({"queue": "OT", "do": [{"piece": {"name": "I", "at": [0, 3]}}, "lock"],
        "expect": {"board": ["IIII......"], "piece": {"name": "T"}}})") == "");
    checkScenarioReport(
        R"({"board": ["X........."], "do": [{"piece": {"name": "I", "at": [0, 0]}}]})",
        "which is filled; move the piece, or empty that cell (/do/0/piece)");
    checkScenarioReport(R"({"do": [{}]})", "replaces nothing");
    checkScenarioReport(R"({"do": [{"bord": []}]})", R"(did you mean "board"?)");
    for (const std::string rows : {"", " -1", " 1001", " 3 rows", " 99999999999"})
        checkScenarioReport(R"({"do": ["garbage)" + rows + R"("]})", "from 0 to 1000");
}

TEST_CASE("a mode brings its goal, its stack and its rules, and the scenario's own win") {
    const test::TemporaryFolder folder;
    folder.write("short.json", R"({"name": "Short", "ruleset": "arcade", "rules": {"previews": 2},
                                   "board": ["XXX....XXX"], "goal": {"lines": 1}})");
    ScenarioReader reader{loadRuleset("guideline"), folder.path()};
    const auto play = [&](const std::string& fields) {
        return playScenario(reader.read(json::parse(
            R"({"mode": "short.json", "queue": "I", "do": ["lock", "lock"])" + fields + '}', "t")));
    };
    const json::Value won = play("");
    CHECK(won["outcome"] == json::Value{"won"});
    CHECK(won["locks"].items().size() == 1);
    CHECK(won["grade"] == json::Value{"9"});
    CHECK(play(R"(, "board": [])")["outcome"].isNull());

    const json::Value modern = play(R"(, "rules": "guideline", "level": 3)");
    CHECK(modern["grade"].isNull());
    CHECK(modern["level"] == json::Value{3});
    CHECK(modern["next"].items().size() == 2);
    reader.preferRules(GameLoader{}.ruleset("guideline"));
    CHECK(play(R"(, "level": 3)") == modern);
}

TEST_CASE("a scenario is lost by topping out, and names a mode that exists") {
    CHECK(scenarioReport(R"({"do": ["wait 3600s"], "expect": {"outcome": "lost"}})") == "");
    checkScenarioReport(R"({"mode": "sprnt"})", R"(did you mean "sprint"?)");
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
        R"({"format": 1, "name": "all", "rules": "srs-offsets", "mode": "sprint", "seed": 7, "level": 3,
        "board": ["JX........"], "queue": ["T", "I"], "hold": "O",
        "piece": {"name": "I", "state": "L", "at": [4, 2]}, "handling": {"das": "90ms", "arr": "0ms"},
        "do": ["cw", "down", "+left", "wait 30f", "-left", "drop", "lock", "garbage 2",
               {"board": ["XT........"], "piece": {"name": "O", "state": "0", "at": [4, 4]}}]})";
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
