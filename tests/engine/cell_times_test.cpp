#include "rig.hpp"

namespace kickwell::test {
namespace {

Ticks filledAt(const Engine& engine, Point cell) { return stateOf(engine).cellTimes.at(cell); }

/// An I that was dropped upright into the right well at tick 100, and cleared the bottom row.
Rig afterOneClear(const Rules& rules) {
    Rig rig{rules, {.board = {"X.........", "XXXXXXXXX."}, .piece = "I", .state = 1, .at = {9, 9}}};
    rig.wait(100);
    rig.tap(Action::HardDrop);
    rig.wait(99);
    return rig;
}

} // namespace

TEST_CASE("a cell's age moves with it through clears, garbage and edits") {
    Rig rig = afterOneClear(variant("guideline", R"("fade": true)"));
    CHECK(filledAt(rig.engine, {0, 0}) == 0);
    CHECK(filledAt(rig.engine, {9, 2}) == 100);

    Editor editor{rig.engine};
    editor.raiseCheese(2);
    CHECK(filledAt(rig.engine, {0, 1}) == 200);
    CHECK(filledAt(rig.engine, {0, 2}) == 0);
    CHECK(filledAt(rig.engine, {9, 4}) == 100);

    rig.wait(100);
    Board board = stateOf(rig.engine).board;
    board.set({1, 2}, Block{});
    editor.setBoard(board);
    CHECK(filledAt(rig.engine, {1, 2}) == 300);
    CHECK(filledAt(rig.engine, {0, 2}) == 0);
}

TEST_CASE("ages survive other rules, and count from the moment at which fading begins") {
    Rig fading = afterOneClear(variant("guideline", R"("fade": true)"));
    Editor{fading.engine}.changeRules(
        variant("guideline", R"("fade": true, "board": {"width": 12}, "clock": {"tick": "2ms"})"));
    CHECK(filledAt(fading.engine, {9, 2}) == 50);
    CHECK(filledAt(fading.engine, {0, 0}) == 0);

    Rig plain = afterOneClear(variant("guideline"));
    CHECK(stateOf(plain.engine).cellTimes == CellTimes{});
    Editor{plain.engine}.changeRules(variant("guideline", R"("fade": true)"));
    CHECK(filledAt(plain.engine, {9, 2}) == 200);
    Editor{plain.engine}.changeRules(variant("guideline"));
    CHECK(stateOf(plain.engine).cellTimes == CellTimes{});
}

TEST_CASE("a resumed game's stack is as old during the countdown as when it was left") {
    const Rules rules = variant("guideline", R"("fade": true)");
    const Engine resumed =
        startFrom(rules, exactPositionOf(afterOneClear(rules).engine), {.countdown = 1000});
    CHECK(stateOf(resumed).playedTime() - filledAt(resumed, {9, 2}) == 100);
}

TEST_CASE("fading changes nothing of play") {
    Engine plain{variant("guideline")};
    Engine fading{variant("guideline", R"("fade": {"after": "0ms", "over": "0ms"})")};
    Monkey monkey{1, 10};
    for (int tick = 0; tick < 5000; ++tick) {
        const std::span<const Input> inputs = monkey.next();
        plain.tick(inputs);
        fading.tick(inputs);
    }
    CHECK(stateOf(plain).progress.pieces > 5);
    CHECK(isSameGame(plain, fading));
}

} // namespace kickwell::test
