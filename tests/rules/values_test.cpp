#include "loading.hpp"

#include "kickwell/load.hpp"
#include "match/game_loader.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

using Points = std::vector<Point>;

TEST_CASE("every shipped file loads without a warning, and again from its resolved value") {
    const GameLoader loader(std::nullopt);
    REQUIRE_FALSE(loader.rulesets().empty());
    for (const LoadedRuleset& loaded : loader.rulesets()) {
        REQUIRE(loaded.diagnostics.text() == "");
        const LoadedRuleset again =
            rulesetFromResolved(json::parse(json::toPretty(loaded.resolved), "r"));
        CHECK(again.recordKey == loaded.recordKey);
        CHECK(again.resolved == loaded.resolved);
    }
    CHECK(loader.modes().at(0).name == "marathon");
    for (const LoadedMode& loaded : loader.modes()) {
        REQUIRE(loaded.diagnostics.text() == "");
        CHECK(modeFromResolved(loaded.resolved).recordKey == loaded.recordKey);
    }
}

TEST_CASE("the public functions load by name or text, and throw their own error") {
    CHECK(rulesetName(*loadRuleset("Guideline")) == "Guideline");
    CHECK(pieceCount(*parseRuleset(R"({"pieces": {"V": {"shape": ["X.", "XX"]}}})")) == 1);
    CHECK_THROWS_WITH_AS(static_cast<void>(loadRuleset("guidline")),
                         R"(error: unknown ruleset "guidline"; did you mean "guideline"?)",
                         LoadError);
    CHECK_THROWS_AS(static_cast<void>(parseRuleset("{")), LoadError);
}

TEST_CASE("a shape and its corners turn clockwise about the centre") {
    const LoadedRuleset loaded = variant("");
    const Shape& right = pieceOf(loaded, "T").states.at(1);
    CHECK(right.cells == Points{{1, 0}, {1, -1}, {2, -1}, {1, -2}});
    CHECK(right.frontCorners == Points{{2, 0}, {2, -2}});
    CHECK(pieceOf(variant(R"("spins": false)"), "T").states.at(1).frontCorners.empty());
}

TEST_CASE("a turn takes its own tests, then those of the star, then turns in place") {
    const LoadedRuleset loaded = loadText(R"({
        "pieces": {"A": {"shape": ["X.", "XX"], "kicks": "star"},
                   "B": {"states": [["XX"], ["X", "X"]], "kicks": "one"}},
        "kicks": {"star": {"*": [[1, 0]], "0>R": [[0, 1], [0, 0]]}, "one": {"0>R": [[2, 0]]}}})");
    CHECK(offsetsOf(loaded, "A", 0, Turn::Clockwise) == Points{{0, 1}, {0, 0}});
    CHECK(offsetsOf(loaded, "A", 0, Turn::Anticlockwise) == Points{{1, 0}});
    CHECK(offsetsOf(loaded, "B", 0, Turn::Anticlockwise) == Points{{2, 0}});
    CHECK(offsetsOf(loaded, "B", 1, Turn::Clockwise) == Points{{0, 0}});
}

TEST_CASE("the offset form subtracts rows, and keeps the flags of the state that is left") {
    const LoadedRuleset loaded = loadText(R"({
        "pieces": {"B": {"states": [["XX"], ["X", "X"]], "kicks": "k"}},
        "kicks": {"k": {"y_axis": "down", "offsets": {
            "0": [[0, 0], {"offset": [1, 2], "spin": "full"}], "1": [[0, 0], [3, -1]]}}}})");
    CHECK(offsetsOf(loaded, "B", 0, Turn::Clockwise) == Points{{0, 0}, {-2, -3}});
    CHECK(offsetsOf(loaded, "B", 1, Turn::Clockwise) == Points{{0, 0}, {2, 3}});
    CHECK(pieceOf(loaded, "B").testsOf(0, Turn::Clockwise).back().makesSpinFull);
    CHECK_FALSE(pieceOf(loaded, "B").testsOf(1, Turn::Clockwise).back().makesSpinFull);
}

TEST_CASE("durations and their defaults are counted in the file's own ticks") {
    const auto console = loadText(R"({"pieces": {"A": {"shape": ["X"]}},
        "clock": {"frame_rate": 60.0988, "tick": "1f"}, "handling": {"das": "16f", "arr": "10s"}})")
                             .rules;
    CHECK(console->clock.ticksPerSecond == Ratio{150'247, 2500});
    CHECK(console->handling.das == StepTable<Ticks>::constant(16));
    CHECK(console->handling.arr == StepTable<Ticks>::constant(601));
    CHECK(console->lock.delay == StepTable<Ticks>::constant(30));
    CHECK(variant(R"("handling": {"das": "10f"})").rules->handling.das ==
          StepTable<Ticks>::constant(167));
}

TEST_CASE("a speed is the least that brings no row late") {
    const auto speedOf = [](const std::string& speed) {
        return variant("\"gravity\": " + speed).rules->gravity.nearest(1);
    };
    for (const char* threeRowsIn50Ticks : {R"("1f")", R"("1G")", R"("256 / 256 g")"}) {
        CHECK(speedOf(threeRowsIn50Ticks) * 50 >= 3 * oneRow);
        CHECK(speedOf(threeRowsIn50Ticks) * 50 < (3 * oneRow) + 1000);
    }
    CHECK(speedOf(R"("4ms")") == oneRow / 4);
    CHECK(speedOf(R"("Instant")") == instantSpeed);
    CHECK(speedOf(R"("99999999G")") == instantSpeed);
    CHECK(speedOf("false") == 0);
}

TEST_CASE("one value for a table of clears pays nothing for a lock without one") {
    const auto rules = variant(R"("scoring": {"clear": 7, "full_spin": 9})").rules;
    CHECK(rules->scoring.tables.clear.earned(0) == 0);
    CHECK(rules->scoring.tables.clear.earned(4) == 7);
    CHECK(rules->scoring.tables.fullSpin.earned(0) == 9);
}

TEST_CASE("a board at the limits needs no other change") {
    CHECK(variant(R"("board": {"width": 40, "height": 100})").rules->board ==
          BoardSize{40, 100, 0});
    CHECK(variant(R"("board": {"width": 4, "height": 2, "buffer": 0})").diagnostics.empty());
}

TEST_CASE("a mode reads its goal and stack, and refuses what cannot be played") {
    const auto modeOf = [](const std::string& text) {
        return *GameLoader().modeFrom(json::parse(text, "m")).mode;
    };
    const Mode mode =
        modeOf(R"({"extends": "dig", "goal": {"time": "1.5 min"}, "board": ["X..", "XX."]})");
    CHECK(mode.goal.garbage);
    CHECK(mode.goal.time == std::chrono::seconds(90));
    CHECK(mode.board == std::vector<std::uint64_t>{0b011, 0b001});
    CHECK(mode.boardWidth == 3);
    for (const char* text : {R"({"goal": {"time": "60f"}})", R"({"goal": {"garbage": true}})",
                             R"({"board": ["XXX"]})"})
        CHECK_THROWS_AS(modeOf(text), json::Error);
}

} // namespace
} // namespace kickwell::test
