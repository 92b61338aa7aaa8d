#include "app/screens/custom/custom_game.hpp"
#include "app/screens/custom/option_values.hpp"
#include "match/mode_options.hpp"
#include "os/files.hpp"
#include "rules/options/ruleset_options.hpp"
#include "support/player_folders.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace kickwell::app {
namespace {

const OptionRow& rowOfKey(std::string_view key, const json::Value& member = {}) {
    const auto row = std::ranges::find_if(optionRows(), [&](const OptionRow& each) {
        return each.key() == key && each.member == member;
    });
    REQUIRE_MESSAGE(row != optionRows().end(), key);
    return *row;
}

struct Draft {
    test::PlayerFolders folders;
    GameLoader loader;
    CustomGame game{loader, "sprint", "guideline"};

    void step(const OptionRow& row, int by) {
        game.set(row, steppedValue(row, game.value(row), game.baseValue(row), by));
    }

    /// What a saved file has besides its heading.
    std::string savedChanges() {
        json::Value file = json::parseFile(game.save("Mine"));
        for (const char* key : {"$schema", "format", "name", "extends", "ruleset"}) file.erase(key);
        return json::toCompact(file);
    }
};

TEST_CASE("Custom game lists every plain option, with an explanation, and finds it by its name") {
    for (const auto* described : {&modeOptions(), &rulesetOptions()})
        for (const options::PlainOption& plain : options::plainOptions(*described)) {
            CAPTURE(plain.path.back());
            const auto row = std::ranges::find(
                optionRows(), plain.option, [](const OptionRow& each) { return &each.option(); });
            REQUIRE(row != optionRows().end());
            CHECK(row->isPlain());
            CHECK_FALSE(row->topic().empty());
            CHECK_FALSE(row->option().help.empty());
            const std::vector<const OptionRow*> found = findOptionRows(row->key());
            CHECK(std::ranges::count(found, &*row) == 1);
        }
}

TEST_CASE("a search finds the beginning of a word before its middle") {
    CHECK_FALSE(findOptionRows("lock").at(0)->label.starts_with("Clock"));
}

TEST_CASE_FIXTURE(Draft, "every option of Custom game steps to a value that the loader reads") {
    for (const OptionRow& row : optionRows()) {
        CAPTURE(row.label);
        const json::Value base = game.baseValue(row);
        CHECK_FALSE(optionValueText(row, base).empty());
        if (!game.canChange(row)) continue;
        const int by = sameOptionValue(row, steppedValue(row, base, base, 1), base) ? -1 : 1;
        const json::Value next = steppedValue(row, base, base, by);
        CHECK((next.isNull() || isWithinForms(row, next)));
        CHECK(sameOptionValue(row, steppedValue(row, next, base, -by), base));

        game.set(row, next);
        CHECK(game.isChanged(row));
        CHECK(sameOptionValue(row, game.value(row), next));
        CHECK((game.isPlayable() || !game.problems().empty()));
        for (const json::Diagnostic& problem : game.problems()) {
            CAPTURE(problem.message);
            CHECK_FALSE(problem.message.starts_with("expected"));
            CHECK_FALSE(problem.message.starts_with("unknown"));
        }
        game.resetAll();
    }
}

TEST_CASE_FIXTURE(Draft,
                  "a saved custom game holds only what differs, and loads as it was played") {
    game.set(rowOfKey("goal.lines"), 25);
    game.set(rowOfKey("rules.previews"), 2);
    game.set(rowOfKey("rules.lock.delay"), "0.5s");
    game.set(rowOfKey("rules.rotations", "180"), true);
    CHECK(savedChanges() ==
          R"({"goal":{"lines":25},"rules":{"rotations":["cw","ccw","180"],"previews":2}})");
    const LoadedMode saved = loader.mode("Mine");
    const LoadedRuleset rules = loader.rulesFor(saved);
    CHECK(saved.diagnostics.empty());
    CHECK(rules.diagnostics.empty());
    CHECK(saved.recordKey == game.mode().recordKey);
    CHECK(rules.recordKey == game.rules().recordKey);
    CHECK(rules.recordKey != game.baseRules().recordKey);
}

TEST_CASE_FIXTURE(Draft, "a table comes back when its option is stepped back") {
    const OptionRow& gravity = rowOfKey("rules.gravity");
    REQUIRE(game.value(gravity).isObject());
    CHECK(optionValueText(gravity, game.value(gravity)).starts_with("1000ms … "));
    step(gravity, 1);
    CHECK(sameOptionValue(gravity, game.value(gravity), "1s"));
    CHECK(game.rules().recordKey != game.baseRules().recordKey);
    step(gravity, -1);
    CHECK(game.rules().recordKey == game.baseRules().recordKey);
    CHECK(savedChanges() == "{}");
}

TEST_CASE_FIXTURE(Draft,
                  "changing a key turns its feature on, and turning that off hides the key") {
    const OptionRow& rows = rowOfKey("garbage.rows");
    CHECK(game.isIdle(rows));
    game.set(rows, 4);
    CHECK(savedChanges() == R"({"garbage":{"rows":4}})");
    game.set(rowOfKey("garbage"), false);
    CHECK(savedChanges() == "{}");
}

TEST_CASE_FIXTURE(Draft, "changes outlast a base that happens to agree with them") {
    game.set(rowOfKey("rules.hold"), false);
    game.choose("sprint", "classic");
    CHECK(game.changedRows().empty());
    game.choose("sprint", "guideline");
    CHECK(game.rules().rules->hold == HoldRule::Off);
}

TEST_CASE_FIXTURE(Draft, "handling that a ruleset fixes can be given back to the player") {
    game.choose("sprint", "classic");
    const std::string fixed = game.rules().recordKey;
    game.set(rowOfKey("rules.handling.das"), {});
    CHECK(game.rules().recordKey != fixed);
    CHECK(savedChanges() == R"({"rules":{"handling":{"das":null}}})");
}

TEST_CASE_FIXTURE(Draft, "saving a custom game never replaces or hides another file") {
    const std::string text = R"({"extends": "ultra"} // mine)";
    const auto own = folders.home.write("data/kickwell/modes/own.json", text);
    for (const char* name : {"own", "OWN", "Sprint", "", "../own", ".own"})
        CHECK_THROWS_AS(game.save(name), std::runtime_error);
    CHECK(os::readFile(own, 1000) == text);

    const auto path = game.save("Mine");
    game.choose("Mine", "");
    CHECK_THROWS_AS(game.save("Mine"), std::runtime_error);
    game.choose("ultra", "guideline");
    CHECK(game.save("Mine") == path);
    os::writeFileAtomically(path, text);
    CHECK_THROWS_AS(game.save("Mine"), std::runtime_error);
    CHECK(os::readFile(path, 1000) == text);
}

TEST_CASE_FIXTURE(Draft, "a custom game with a warning is played but not saved") {
    game.set(rowOfKey("goal.lines"), false);
    CHECK(game.isPlayable());
    CHECK_THROWS_WITH(game.save("Mine"), doctest::Contains("nothing to race for"));
}

TEST_CASE("a typed number takes the unit that is on show") {
    const OptionRow& delay = rowOfKey("rules.lock.delay");
    CHECK(typedValue(delay, "20", "30f").text() == "20f");
    CHECK(typedValue(delay, " 250 ", false).text() == "250ms");
    CHECK(typedValue(delay, "1.5s", "30f").text() == "1.5s");
    CHECK(typedValue(delay, "off", "30f").isFalse());
    CHECK(typedValue(rowOfKey("goal.time"), "90", false).text() == "90s");
    CHECK(typedValue(rowOfKey("goal.lines"), "007", false).text() == "7");
}

} // namespace
} // namespace kickwell::app
