#include "loading.hpp"

#include "match/game_loader.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

struct ModeFiles {
    [[nodiscard]] LoadedMode modeOf(const std::string& text) const {
        folder.write("modes/m.json", text);
        return loader.tryMode("m");
    }
    [[nodiscard]] LoadedRuleset rulesOf(const std::string& text,
                                        std::string_view asked = {}) const {
        return loader.tryRulesFor(modeOf(text), asked);
    }

    TemporaryFolder folder;
    GameLoader loader{folder.path()};
};

TEST_CASE_FIXTURE(ModeFiles, "a mode is played with its ruleset, unless another is asked for") {
    const std::string mode = R"({"ruleset": "classic", "rules": {"previews": 3}})";
    CHECK(rulesOf(mode).rules->name == "Classic");
    CHECK(rulesOf(mode).rules->previews == 3);
    CHECK(rulesOf(mode, "arcade").rules->name == "Arcade");
    CHECK(rulesOf(mode, "arcade").rules->previews == 3);
    CHECK(rulesOf("{}").recordKey == loader.ruleset("guideline").recordKey);
}

TEST_CASE_FIXTURE(ModeFiles,
                  "a mode's rules are laid as a file that extends the ruleset would be") {
    const std::string members = R"("pieces": {"S": null}, "gravity": {"replace": true, "3": "1G"},
        "kicks": {"jlstz": {"y_axis": "down", "0->r": [[1, 2]]}}, "spawn": {"drop": null})";
    const LoadedRuleset laid = rulesOf(R"({"rules": {)" + members + "}}");
    CHECK(laid.diagnostics.text() == "");
    CHECK(laid.recordKey == variant(members).recordKey);
    CHECK(laid.recordKey != loader.ruleset("guideline").recordKey);
}

TEST_CASE_FIXTURE(
    ModeFiles,
    "a mode inherits its ruleset, by a path from the file that names it, and its rules") {
    const auto own = folder.write("base/own.json", R"({"extends": "guideline", "previews": 1})");
    folder.write("base/b.json", R"({"ruleset": "own.json", "rules": {"hold": false}})");
    const LoadedRuleset both =
        rulesOf(R"({"extends": "../base/b.json", "rules": {"ghost": false}})");
    REQUIRE(both.rules != nullptr);
    CHECK(both.rules->name == "own");
    CHECK(both.rules->previews == 1);
    CHECK(both.rules->hold == HoldRule::Off);
    CHECK_FALSE(both.rules->ghost.nearest(1));
    CHECK(std::filesystem::equivalent(both.files.at(0), own));
    CHECK(rulesOf(R"({"extends": "../base/b.json", "rules": null, "ruleset": null})").recordKey ==
          loader.ruleset("guideline").recordKey);
}

TEST_CASE_FIXTURE(ModeFiles, "what a replay holds of a mode and its rules names no file") {
    folder.write("rulesets/mine.json", R"({"extends": "guideline"})");
    const LoadedMode mode = modeOf(R"({"ruleset": "mine", "rules": {"pieces": {"S": null}}})");
    const LoadedRuleset rules = loader.rulesFor(mode);
    CHECK(mode.resolved.find("ruleset") == nullptr);
    const LoadedRuleset again =
        withRulesOf(modeFromResolved(mode.resolved), rulesetFromResolved(rules.resolved));
    CHECK(again.diagnostics.empty());
    CHECK(again.recordKey == rules.recordKey);
}

TEST_CASE_FIXTURE(ModeFiles, "a fault in a mode's rules points into the mode's file") {
    const auto checkFault = [&](const std::string& text, const char* message, const char* pointer) {
        const LoadedMode mode = modeOf(text);
        json::Diagnostics problems = mode.diagnostics;
        problems.append(loader.tryRulesFor(mode).diagnostics);
        INFO(problems.text());
        REQUIRE(problems.errorCount() == 1);
        CHECK(problems.all().front().file.ends_with("m.json"));
        CHECK(problems.all().front().pointer == pointer);
        CHECK(mentions(problems, message));
    };
    checkFault(R"({"rules": {"gravty": "1s"}})", R"(did you mean "gravity")", "/rules/gravty");
    checkFault(R"({"rules": {"board": {"width": 3}}})", "cannot spawn", "/rules/board");
    checkFault(R"({"rules": {"extends": "arcade"}})", R"(in "ruleset")", "/rules/extends");
    checkFault(R"({"rules": "arcade"})", R"("ruleset": "arcade")", "/rules");
    checkFault(R"({"ruleset": "arcad"})", R"(did you mean "arcade")", "/ruleset");
    checkFault(R"({"ruleset": "gone.json"})", "there is no file", "/ruleset");
    checkFault(R"({"gravity": "20G"})", R"("rules": {"gravity": ...})", "/gravity");
    checkFault(R"({"board": {"width": 4}})", R"("rules": {"board")", "/board");
    checkFault(R"({"garbage": {"cancel": false}})", R"("rules": {"garbage": {"cancel": ...}})",
               "/garbage/cancel");
}

TEST_CASE_FIXTURE(ModeFiles, "rules that do not fit a ruleset say why") {
    const LoadedRuleset asked = rulesOf(R"({"rules": {"pieces": {"O": null}}})", "pentomino");
    CHECK(asked.rules == nullptr);
    CHECK(mentions(asked.diagnostics, R"(do not fit the ruleset "Pentomino")"));
    CHECK(mentions(asked.diagnostics, R"(there is no "O" to remove)"));
    // Here the error itself lies in the ruleset's file.
    CHECK(mentions(rulesOf(R"({"rules": {"kicks": {"i": null}}})").diagnostics,
                   "m.json:1:11: error"));
}

TEST_CASE_FIXTURE(ModeFiles, "a stack or garbage that has no room is pointed out") {
    const auto stackOf = [](std::size_t rows) {
        const json::Value grid = json::Value::arrayOf(std::vector<std::string>(rows, "XXXXXX...."));
        return json::toCompact(json::Value::object({{"board", grid}}));
    };
    CHECK(mentions(rulesOf(stackOf(17)).diagnostics, "only the lowest 16"));
    CHECK(rulesOf(stackOf(16)).diagnostics.empty());
    const auto onFourWide = [&](const std::string& row) {
        return rulesOf(R"({"rules": {"board": {"width": 4}}, "board": [")" + row + "\"]}")
            .diagnostics;
    };
    CHECK(mentions(onFourWide("XXXXXX...."), "gets a hole"));
    CHECK(mentions(onFourWide("X.XXXX"), "cut to 4;"));
    CHECK(onFourWide("X.").empty());
    CHECK(mentions(rulesOf(R"({"garbage": {"rows": 11}})").diagnostics, "taken as 10"));
    CHECK(rulesOf(R"({"garbage": {"rows": 11, "total": 10}})").diagnostics.empty());
}

TEST_CASE_FIXTURE(ModeFiles, "a trigger that needs what the rules lack is pointed out") {
    const auto under = [&](std::string_view rules, const std::string& trigger) {
        return rulesOf(R"({"triggers": [{)" + trigger + "}]}", rules).diagnostics;
    };
    for (const std::string trigger :
         {R"("on": "lock", "move": "hard_drop")", R"("on": "hold", "end": "lose")",
          R"("on": "lock", "unless": {"spin": ["mini", "full"]}, "end": "lose")"}) {
        CHECK(mentions(under("classic", trigger), "m.json:1:"));
        CHECK(!under("classic", trigger).hasErrors());
        CHECK(under("guideline", trigger).text() == "");
    }
    CHECK(under("classic", R"("on": "lock", "if": {"spin": "none"}, "move": "lock")").empty());

    for (const std::string start :
         {R"("if": {"column": [0, #]})", R"("unless": {"column": {"min": #, "max": 20}})",
          R"("hole": {"random": [0, #]})", R"("garbage": {"height_of": #})"}) {
        const auto withColumn = [&](const char* column) {
            return under("guideline", std::string{start}.replace(start.find('#'), 1, column) +
                                          R"(, "on": "lock", "rise": 1)");
        };
        CHECK(mentions(withColumn("10"), "column 10 is off the board"));
        CHECK(withColumn("9").text() == "");
    }
    CHECK(mentions(under("guideline", R"("on": "lock", "if": {"row": -1}, "rise": 1)"), "row -1"));
    CHECK(mentions(rulesOf(R"({"walls": {"column": 7}})").diagnostics, "moved or narrowed"));
    CHECK(rulesOf(R"({"walls": {"column": 6}})").diagnostics.empty());
}

TEST_CASE_FIXTURE(ModeFiles, "a trigger is judged by the rules of each phase in which it can run") {
    const LoadedRuleset rules = rulesOf(R"({"ruleset": "classic",
        "triggers": [{"on": "lock", "phase": "a"}, {"on": "hold", "phase": "b"}],
        "phases": [{"name": "a", "rules": {"hold": true}, "triggers": [{"on": "lock", "move": "hold"}]},
                   {"name": "b", "triggers": [{"on": "lock", "move": "hold"}]}]})");
    REQUIRE(rules.diagnostics.all().size() == 1);
    CHECK(rules.diagnostics.all()[0].pointer == "/phases/1/triggers/0/move");
}

TEST_CASE_FIXTURE(ModeFiles, "a shipped mode fits its own ruleset, or else every shipped one") {
    const std::vector<LoadedRuleset> rulesets = loader.rulesets();
    for (const LoadedMode& mode : loader.modes()) {
        CHECK(loader.rulesFor(mode).diagnostics.text() == "");
        if (!mode.ruleset.isNull()) continue;
        for (const LoadedRuleset& ruleset : rulesets)
            CHECK(withRulesOf(mode, ruleset).diagnostics.text() == "");
    }
}

} // namespace
} // namespace kickwell::test
