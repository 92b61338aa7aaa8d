#include "match/counters.hpp"
#include "match/forecast.hpp"
#include "match/game_loader.hpp"
#include "match/judge.hpp"
#include "match/notation.hpp"
#include "mode_rig.hpp"
#include "scenario/scenario.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

std::string problemsOfText(std::string_view text) {
    try {
        const LoadedMode mode = modeOfText(text);
        json::Diagnostics found = mode.diagnostics;
        checkSolutions(mode, GameLoader(std::nullopt).rulesFor(mode), found);
        return found.text();
    } catch (const json::Error& error) {
        return error.what();
    }
}

constexpr std::string_view doublesOnly = R"({"tallies": ["doubles"], "goal": {"doubles": 2},
    "triggers": [{"on": "clear", "unless": {"spin": "none", "cleared": 2}, "end": "lose"},
                 {"on": "clear", "add": {"doubles": 1}}]})";

TEST_CASE("a tally is a goal, and an end stops the triggers after it") {
    ModeRig won(doublesOnly);
    won.drop();
    won.clear(2);
    ModeRig lost = won;
    CHECK(goalParts(won.lane).at(0).value == 1);
    won.clear(2);
    CHECK(won.lane.outcome() == Outcome::Won);
    lost.clear(1);
    CHECK(lost.lane.outcome() == Outcome::Lost);
    CHECK(lost["doubles"] == 1);
}

TEST_CASE("triggers run in order and before the goal, and each sees the earlier ones") {
    ModeRig rig(R"({"tallies": ["a", "b"], "goal": {"lines": 1}, "triggers": [
        {"on": "lock", "if": {"a": 2}, "end": "win"},
        {"on": "clear", "add": {"a": "cleared"}, "set": {"b": "a"}, "garbage": 3},
        {"on": "lock", "if": {"a": [7, {"min": 2}], "piece": "O", "waiting": 3}, "end": "lose"}]})");
    rig.clear(2);
    CHECK(rig.lane.outcome() == Outcome::Lost);
    CHECK(rig["b"] == 0);
}

TEST_CASE("each of two locks in one tick has its own turn with the triggers") {
    ModeRig rig(R"({"tallies": ["sum"], "triggers": [{"on": "lock", "add": {"sum": "pieces"}}]})");
    rig.lane.edit([](Engine& engine) {
        Editor{engine}.lock();
        Editor{engine}.deal(0);
        Editor{engine}.lock();
    });
    CHECK(rig["sum"] == 1 + 2);
}

TEST_CASE("a timer fires first after its time, and quickens down to its least") {
    ModeRig rig(R"({"tallies": ["n", "once"], "triggers": [
        {"on": {"every": "1s", "faster_by": "400ms", "down_to": "300ms"}, "add": {"n": 1}},
        {"on": {"every": "30f"}, "once": true, "add": {"once": "time"}}]})");
    std::int64_t count = 0;
    for (const auto gap : {1000ms, 600ms, 300ms, 300ms}) {
        rig.wait(gap - 1ms);
        CHECK(rig["n"] == count);
        rig.wait(1ms);
        CHECK(rig["n"] == ++count);
    }
    CHECK(rig["once"] == 500);
}

TEST_CASE("a tally holds a time, which clears extend") {
    ModeRig rig(R"({"tallies": ["limit"], "triggers": [
        {"on": "start", "set": {"limit": "1s"}},
        {"on": "clear", "unless": {"limit": {"min": "1.5s"}}, "add": {"limit": "30f"}},
        {"on": {"every": "100ms"}, "if": {"time": {"min": "limit"}}, "end": "lose"}]})");
    rig.clear(1);
    rig.clear(1);
    CHECK(rig["limit"] == 1500);
    rig.wait(1499ms);
    CHECK(rig.lane.outcome() == Outcome::Unfinished);
    rig.wait(1ms);
    CHECK(rig.lane.outcome() == Outcome::Lost);
}

TEST_CASE("a tally stops at its limit, and subtracting stops at 0") {
    ModeRig rig(R"({"tallies": ["n", "m"], "triggers": [{"on": "start", "set": {"n": 1, "m": 3}},
        {"on": {"every": "1ms"}, "add": {"n": "n"}, "subtract": {"m": 2}}]})");
    rig.wait(100ms);
    CHECK(rig["n"] == limits::maxTally);
    CHECK(rig["m"] == 0);
}

TEST_CASE("garbage rises in a pattern, as a copy, in one column or scattered") {
    CHECK(ModeRig(R"({"triggers": [{"on": "start", "rise": 3, "holes": ["X.", ".X"]},
                                   {"on": "start", "rise": 1, "holes": "copy"}]})")
              .board() == json::Grid{"X.X.X.X.X.", ".X.X.X.X.X", "X.X.X.X.X.", "X.X.X.X.X."});
    const json::Grid tidy = ModeRig(R"({"garbage": {"holes": {"messiness": 0}}})").board();
    CHECK(std::ranges::count(tidy, tidy.at(0)) == 10);
    const json::Grid dense =
        ModeRig(R"({"triggers": [{"on": "start", "rise": 12, "holes": {"fill": 99}}]})").board();
    CHECK(dense.size() == 12);
    CHECK(std::ranges::count(dense, "XXXXXXXXXX") == 0);
}

TEST_CASE("walls are built up again after a clear") {
    ModeRig rig(R"({"walls": {"rows": 3}, "stages": [{"queue": "II"}]})");
    rig.drop();
    CHECK(rig["lines"] == 1);
    CHECK(rig.board() == json::Grid(3, "XXX....XXX"));
}

TEST_CASE("topping out costs a life") {
    ModeRig rig(
        R"({"lives": 2, "tallies": ["n"], "triggers": [{"on": "top_out", "add": {"n": 1}}]})");
    while (rig["lives"] == 2) rig.drop();
    CHECK(rig.lane.outcome() == Outcome::Unfinished);
    CHECK(rig["height"] == 0);
    while (rig["lives"] == 1) rig.drop();
    CHECK(rig.lane.outcome() == Outcome::Lost);
    CHECK(rig["n"] == 2);
}

TEST_CASE("sections give grades, and the goal begins a roll with rules and a clock of its own") {
    ModeRig rig(R"({"extends": "sections.json"})");
    rig.wait(1000ms);
    rig.clear(2);
    CHECK(gradeOf(rig.lane) == "S1");

    SUBCASE("in time") {
        rig.wait(1001ms);
        rig.clear(2);
        CHECK(gradeOf(rig.lane) == "S1");
        CHECK(rig["last_section_over_previous"] == 1);
        rig.clear(1);
        CHECK(gradeOf(rig.lane) == "S2");
        REQUIRE(rig.lane.phase() != nullptr);
        CHECK(rig["height"] == 0);
        CHECK(rig.lane.previews().size() == 1);
        CHECK(!rig.lane.engine().piece());
        rig.wait(2999ms);
        CHECK(rig.lane.phaseTimeLeft() == 1ms);
        CHECK(rig.lane.outcome() == Outcome::Unfinished);
        ModeRig toppedOut = rig;
        rig.wait(1ms);
        CHECK(rig.lane.outcome() == Outcome::Won);
        CHECK(gradeOf(rig.lane) == "GM");
        CHECK(rig["time"] == 2001);

        toppedOut.lane.edit([](Engine& engine) { Editor{engine}.raiseCheese(100); });
        CHECK(toppedOut.lane.outcome() == Outcome::Won);
        CHECK(gradeOf(toppedOut.lane) == "S2");
    }
    SUBCASE("too late") {
        rig.wait(9001ms);
        rig.clear(2);
        CHECK(rig.lane.outcome() == Outcome::Lost);
        CHECK(rig.lane.message() == "Too slow");
        CHECK(rig["slow"] == 1);
    }
}

TEST_CASE("stages are played in order, each from 0, and one that is lost begins again") {
    ModeRig rig(R"({"extends": "course.json"})");
    CHECK(rig.lane.previews().empty());
    rig.wait(100ms);
    rig.drop();
    CHECK(rig.lane.stage()->name == "From hold");
    CHECK(rig["lines"] + rig["tries"] + rig["time"] + rig["score"] == 0);
    rig.drop();
    rig.wait(500ms);
    CHECK(rig.lane.engine().piece().value().id == rig.lane.engine().rules().findPiece("O"));
    rig.tap(Action::Hold);
    CHECK(!rig.lane.engine().held());
    rig.drop();
    CHECK(rig.board() == json::Grid{"XXXX..XXXX"});
    rig.tap(Action::Hold);
    rig.drop();
    rig.drop();
    CHECK(rig.lane.outcome() == Outcome::Won);
    CHECK(totalOf(Counter::Pieces, rig.lane) == 5);
    CHECK(totalOf(Quantity::tally(0), rig.lane) == 3);

    ModeRig strict(R"({"stages": [{"queue": "T", "goal": {"lines": 1}}]})");
    strict.drop();
    CHECK(strict.lane.outcome() == Outcome::Lost);
}

TEST_CASE("marks move with their rows") {
    ModeRig rig(R"({"marked": ["X.........", ".........."], "goal": {"marked": true},
        "triggers": [{"on": "start", "rise": 2}]})");
    CHECK(rig.lane.marks()[3] == 1);
    rig.clear(2);
    CHECK(rig.lane.marks()[1] == 1);
    rig.clear(1);
    CHECK(rig.lane.outcome() == Outcome::Won);
}

TEST_CASE("an edited mode keeps tallies by name, and leaves a phase that is gone") {
    ModeRig rig(R"({"extends": "storm.json"})");
    rig.wait(900ms);
    REQUIRE(rig.lane.phase() != nullptr);
    rig.lane.changeSetup(setupOfText(R"({"tallies": ["new", "waves"]})"));
    CHECK(rig["waves"] == 2);
    CHECK(rig.lane.phase() == nullptr);
    CHECK(rig.lane.engine().rules().scale == 1);
}

TEST_CASE("a forecast tells which locks a trigger would punish") {
    const ModeRig rig(doublesOnly);
    Forecast forecast{rig.lane};
    CHECK(forecast.matters());
    CHECK(wouldLose(forecast, {0, {.lines = 1}}));
    CHECK(!wouldLose(forecast, {0, {}}));
    CHECK(forecast.lock({0, {.lines = 2}}) == Outcome::Unfinished);
    CHECK(forecast.valueOf(Quantity::tally(0)) == 1);
    CHECK(!Forecast{ModeRig("{}").lane}.matters());
}

TEST_CASE("a tally may be named like a key of an occasion") {
    ModeRig rig(R"({"tallies": ["every"],
                    "triggers": [{"on": {"every": "1s"}, "add": {"every": 2}}]})");
    rig.wait(3500ms);
    CHECK(rig["every"] == 6);
}

TEST_CASE("a mode's mistakes are explained") {
    CHECK(problemsOfText(R"({"extends": "course.json"})").empty());
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {R"({"goal": {"quods": 1}})", R"(did you mean "quads")"},
             {R"({"goal": {"target": true}})", "needs a \"target\""},
             {R"({"tallies": ["lines"]})", "another name"},
             {R"({"tallies": ["a", "a"]})", "twice"},
             {R"({"goal": {"marked_left": 1}})", R"("marked": true)"},
             {R"({"goal": {"a": 1}, "tallies": ["a"]})", "no trigger changes"},
             {R"({"goal": {"level": 5}, "level_up": false})", "never rises"},
             {R"({"grades": ["next"]})", "another name"},
             {R"({"rank": "quads"})", R"("most" or "least")"},
             {R"({"phases": [{"name": "x"}]})", "no trigger begins"},
             {R"({"stages": [{"name": "x"}]})", "nothing wins"},
             {R"({"triggers": [{"on": "lock", "rules": {"hold": false}}]})", "only a phase"},
             {R"({"triggers": [{"on": "lock", "rise": "cleared * 2"}]})", "no formulas"},
             {R"({"triggers": [{"on": "lock", "rise": "2"}]})", "no quotes"},
             {R"({"triggers": [{"on": "lock", "if": {"lines": ">4"}, "rise": 1}]})", "a range"},
             {R"({"triggers": [{"on": "lock", "if": "lines > 4", "rise": 1}]})", "must all hold"},
             {R"({"triggers": [{"on": "clear", "if": {"cleared": 0}, "rise": 1}]})", "never holds"},
             {R"({"triggers": [{"on": {"every": "1s", "faster_by": "1ms", "down_to": "2s"}}]})",
              "never quickens"},
             {R"({"triggers": [{"on": "lock", "gravity": "20G"}]})", "only a phase"},
             {R"({"triggers": [{"on": "lock", "set": {"gravity": "20G"}}]})", "only a phase"},
             {R"({"triggers": [{"on": "lock", "then": {"rise": 1}}]})", "in the trigger itself"},
             {R"({"triggers": [{"on": "lock", "rise": 1, "else": {}}]})", "a second trigger"},
             {R"({"triggers": [{"on": "lock", "win": true}]})", R"("end": "win")"},
             {R"({"triggers": [{"on": "lock", "score": 5}]})", R"("add": {"score")"},
             {R"({"triggers": [{"on": "lock", "add": "score"}]})", "their amounts"},
             {R"({"triggers": [{"on": {"lines": 10}, "rise": 1}]})", "sets nothing off"},
             {R"({"triggers": [{"on": "lock", "if": {"or": []}, "rise": 1}]})", "for each case"},
             {R"({"triggers": [{"on": "lock", "if": {"row": {"not": 1}}, "rise": 1}]})",
              "in \"unless\""},
             {R"({"triggers": [{"on": "clear", "if": {"lines": 4}, "rise": 1}]})", "whole game"},
             {R"({"triggers": [{"on": "lock", "if": {"time": "9s"}, "rise": 1}]})",
              "very millisecond"},
             {R"({"triggers": [{"on": "goal", "text": "Done"}]})", "no goal to reach"},
             {R"({"tallies": ["n"], "triggers": [{"on": "lock", "if": {"n": 3}, "rise": 1}]})",
              "always 0"},
             {R"({"medals": [{"time": "1min"}, {"time": "2min"}, {"time": "3min"}]})",
              "bronze first"},
             {R"({"rank": ["best time"]})", "\"least\""},
             {R"({"rank": ["most cleared"]})", "fact of one lock"},
             {R"({"triggers": [{"on": "lock", "add": {"n": 1}}]})", "declare it"},
             {R"({"triggers": [{"on": "lock", "set": {"lines": 1}}]})", "itself"},
             {R"({"initial": {"score": 1}})", "is no tally"},
             {R"({"triggers": [{"on": "lock", "rise": {"random": [3, 1]}}]})", "swap them"},
             {R"({"triggers": [{"on": "lock", "rise": {}}]})", R"({"random": [1, 4]})"},
             {R"({"triggers": [{"on": "lock", "rise": {"by": "lines"}}]})", "\"table\""},
             {R"({"triggers": [{"on": "lock", "if": {"row": {"random": [1, 2]}}, "rise": 1}]})",
              "draws nothing"},
             {R"({"triggers": [{"on": "lock", "rise": 1, "delay": "1s"}]})", "give those too"},
             {R"({"triggers": [{"on": "lock", "garbage": 1, "delay": "61s"}]})", "the most here"},
             {R"({"triggers": [{"on": "lock", "rise": 1, "hole": 1, "holes": "copy"}]})", "either"},
             {R"({"triggers": [{"on": "hold", "attack": 1}]})", "only a lock"},
             {R"({"triggers": [{"on": "start", "move": "left"}]})", "no piece"},
             {R"({"triggers": [{"on": "lock", "rise": "piece_time"}]})", "the next piece"},
             {R"({"triggers": [{"on": {"every_pieces": 0}, "attack": 1}]})", "from 1"},
             {R"({"triggers": [{"on": "lock"}]})", "does nothing"},
             {R"({"triggers": [{"on": {"every": 0}, "rise": 1}]})", "at least 1ms"},
             {R"({"triggers": [{"on": "lock", "phase": "x"}]})", "no phases"},
             {R"({"triggers": [{"on": "lock", "if": {"piece": "Q"}, "rise": 1}]})",
              "unknown piece"},
             {R"({"phases": [{"name": "x", "rules": {"board": {"width": 6}}}]})", "cannot change"},
             {R"({"phases": [{"name": "x", "rules": {"gravty": 1}}]})", "\"gravity\""},
             {R"({"stages": [{"board": ["X."]}]})", "10 wide"},
             {R"({"stages": [{"queue": "T", "solution": ["hard_drop"]}]})", "loses stage 1"},
             {R"({"stages": [{"queue": "T", "solution": ["left"]}]})", "before stage 1"}}) {
        const std::string problems = problemsOfText(text);
        CHECK_MESSAGE(problems.find(words) != std::string::npos, text, "\n", problems);
    }
}

TEST_CASE("a medal that no game can earn is warned of, and one that is only hard is not") {
    const auto problemsOfGold = [](const std::string& keys, const std::string& gold) {
        return problemsOfText("{" + keys + R"(, "medals": [{"score": 1}, {"score": 2}, )" + gold +
                              "]}");
    };
    const std::string race = R"("goal": {"lines": 40, "pieces": 200})";
    const std::string timed = R"("goal": {"time": "2min"})";
    const std::string tally = R"("tallies": ["n"])";
    struct Case {
        std::string keys;
        std::string never;
        std::string words;
        std::string possible;
    };
    for (const Case& each : std::vector<Case>{
             {race, R"({"lines": 50})", "ends the game", R"({"lines": 43})"},
             {race, R"({"pieces": 300})", "ends the game", R"({"pieces": {"max": 300}})"},
             {race, R"({"quads": {"min": 5, "max": 4}})", "swap",
              R"({"quads": {"min": 4, "max": 4}})"},
             {timed, R"({"time": {"min": "3min"}})", "ends the game",
              R"({"time": {"min": "2min"}})"},
             {timed, R"({"time": "90s"})", "before the goal's time",
              R"({"time": "90s", "won": false})"},
             {tally, R"({"time": "90s"})", "nothing wins", R"({"time": {"min": "90s"}})"},
             {tally, R"({"n": 1})", "no trigger changes", R"({"n": 0, "lines": 5})"}}) {
        CAPTURE(each.never);
        CHECK(problemsOfGold(each.keys, each.never).find(each.words) != std::string::npos);
        CHECK(problemsOfGold(each.keys, each.possible) == "");
    }
}

TEST_CASE("a goal that the rules put out of reach is warned of") {
    const auto misfitsOf = [](const std::string& goal, const std::string& rules) {
        const LoadedMode mode =
            modeOfText(R"({"goal": {)" + goal + R"(}, "rules": {)" + rules + "}}");
        return GameLoader(std::nullopt).rulesFor(mode).diagnostics.text();
    };
    const std::string limits = R"("levels": {"max": 20}, "scoring": {"max": 999})";
    CHECK(misfitsOf(R"("level": 20, "score": 999, "holds": 1)", limits) == "");
    CHECK(misfitsOf(R"("level": 21)", limits).find("stops at 20") != std::string::npos);
    CHECK(misfitsOf(R"("score": 1000)", limits).find("stops at 999") != std::string::npos);
    CHECK(misfitsOf(R"("holds": 1)", R"("hold": false)").find("no hold") != std::string::npos);
}

TEST_CASE("a mode's record key follows its triggers, but not their words or the order of keys") {
    const auto keyOf = [](std::string_view text) { return modeOfText(text).recordKey; };
    const std::string key = keyOf(R"({"triggers": [{"on": "lock", "rise": 1}]})");
    CHECK(key == keyOf(R"({"triggers": [{"rise": 1, "text": "Up", "on": "lock"}]})"));
    CHECK(key != keyOf(R"({"triggers": [{"on": "lock", "rise": 2}]})"));
    CHECK(keyOf(R"({"goal": {"quads": 1}})") != keyOf(R"({"goal": {"quads": 2}})"));
    CHECK(keyOf(R"({"rank": ["most quads"]})") != keyOf(R"({"rank": ["most holds"]})"));
    CHECK(keyOf(R"({"rank": ["most score"], "triggers": []})") == keyOf("{}"));
}

} // namespace
} // namespace kickwell::test
