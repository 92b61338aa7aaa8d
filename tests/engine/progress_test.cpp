#include "kickwell/load.hpp"
#include "rig.hpp"

namespace kickwell::test {
namespace {

constexpr const char* hiddenGrades = "docs/examples/hidden-grades.json";

/// An upright I over a well, which clears so many lines and leaves some blocks.
Start overWell(std::size_t lines, int level = 0) {
    return {.board = rows(lines, "XXXXXXXXX."),
            .piece = "I",
            .state = 1,
            .at = {9, 5},
            .queue = "OO",
            .options = {.level = level}};
}

Ticks ticksToNextPiece(Rig& rig) {
    Editor{rig.engine}.lock();
    const Ticks start = rig.engine.now();
    while (!rig.engine.piece()) rig.tick();
    return rig.engine.now() - start;
}

} // namespace

TEST_CASE("a clear adds the levels of its table, up to the highest") {
    const Rules rules = variant(
        "arcade",
        R"("levels": {"lines_per_level": false, "per_clear": {"1": 1, "2": 2, "3": 4, "4": 6}})");
    const auto levelAfter = [&](std::size_t lines, int level) {
        Rig rig{rules, overWell(lines, level)};
        Editor{rig.engine}.lock();
        return rig.engine.level();
    };
    CHECK(levelAfter(0, 99) == 99);
    CHECK(levelAfter(1, 99) == 100);
    CHECK(levelAfter(3, 99) == 103);
    CHECK(levelAfter(4, 99) == 105);
    CHECK(levelAfter(4, 997) == 999);
}

TEST_CASE("time raises the level, but not in a countdown or past a level without a time") {
    Rig rig{variant("guideline", R"("levels": {"every": {"1": "100ms", "2": "50ms", "3": false}})"),
            {.options = {.countdown = 30}}};
    rig.wait(129);
    CHECK(rig.engine.level() == 1);
    rig.wait(1);
    CHECK(rig.engine.level() == 2);
    rig.wait(50);
    CHECK(rig.engine.level() == 3);
    rig.wait(1000);
    CHECK(rig.all(EventKind::LevelUp).size() == 2);
}

TEST_CASE("handling follows the level as it rises") {
    Rig rig{
        variant(
            "arcade",
            R"("handling": {"das": {"0": "15f", "500": "9f"}, "arr": {"0": "2f", "500": "1f"}})"),
        overWell(1, 499)};
    CHECK(stateOf(rig.engine).handling.das == 15);
    ticksToNextPiece(rig);
    const int column = rig.corner().x;
    rig.tick({press(Action::Left)});
    rig.wait(8);
    CHECK(rig.corner().x == column - 1);
    rig.wait(2);
    CHECK(rig.corner().x == column - 3);
}

TEST_CASE("the entry delay after a clear replaces the usual one") {
    const Rules rules = variant("arcade", R"("timing": {"entry_delay_after_clear": "6f"})");
    Rig plain{rules, overWell(0)};
    CHECK(ticksToNextPiece(plain) == 30);
    Rig clearing{rules, overWell(1)};
    CHECK(ticksToNextPiece(clearing) == 41 + 6);
}

TEST_CASE("a listed key cuts the delays short, and acts once on the new piece") {
    Rig rig{variant("arcade", R"("timing": {"cancel": ["turn"]})"),
            {.board = rows(1, "XXXXXXXXX."), .piece = "I", .state = 1, .at = {9, 0}, .queue = "T"}};
    Editor{rig.engine}.lock();
    rig.tap(Action::Left);
    CHECK_FALSE(rig.engine.piece());
    rig.tick({press(cw)});
    REQUIRE(rig.engine.piece());
    CHECK(rig.pieceState() == 1);
    CHECK(rig.engine.level() == 2);
}

TEST_CASE("grade points follow the grade, the combo and the level, and do not carry over") {
    const Rules rules = loadRuleset(hiddenGrades);
    const GradePointRules& table = rules->gradePoints.value();
    GradePoints earned{.grade = 10};
    earned.award(table, 2, 0);
    earned.award(table, 1, 0);
    CHECK(earned.points == 12 + 3);
    earned.award(table, 3, 250);
    CHECK(earned.points == 15 + 20 * 2);
    earned.award(table, 0, 250);
    earned.award(table, 4, 500);
    CHECK(earned == GradePoints{.grade = 11, .combo = 1});
    CHECK(Progress{.gradePoints = earned}.grade(*rules)->name == "2");
    CHECK(Progress{.gradePoints = {.grade = 12}}.grade(*rules)->name == "1");
}

TEST_CASE("grade points decay only with a piece in play and no combo") {
    const auto pointsAfter = [](std::size_t lines, Ticks ticks) {
        Rig rig{loadRuleset(hiddenGrades), overWell(lines)};
        ticksToNextPiece(rig);
        rig.wait(ticks);
        return stateOf(rig.engine).progress.gradePoints.points;
    };
    // The frame in which the piece appears is the first of the 125.
    CHECK(pointsAfter(1, 123) == 10);
    CHECK(pointsAfter(1, 124) == 9);
    CHECK(pointsAfter(2, 300) == 20);
}

TEST_CASE("a score can count sonic drops, the level and the speed") {
    Rig rig{loadRuleset(hiddenGrades), overWell(2, 21)};
    rig.tap(Action::SonicDrop);
    rig.wait(9);
    Editor{rig.engine}.lock();
    CHECK(rig.engine.score() == (23 / 4 + 2 * 5) * 2 * 3 + 23 / 2 + 7 * (30 - 10));
}

} // namespace kickwell::test
