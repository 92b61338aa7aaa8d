#include "rig.hpp"

#include <fmt/format.h>

namespace kickwell::test {
namespace {

Rules limited(const std::string& lock) {
    return variant("guideline", fmt::format(R"("lock": {{"max_resets": false, {}}})", lock));
}

/// How many taps, of the two keys in turn, the piece takes until it locks; 100 if it never does.
int tapsUntilLock(Rig& rig, Action first, Action second) {
    int taps = 0;
    for (; rig.locks() == 0 && taps < 100; ++taps) rig.tap(taps % 2 == 0 ? first : second);
    return taps;
}

/// Whether a T that points up may use a test with this condition, at `at` over `board`.
bool meets(const std::string& condition, const json::Grid& board, Point at, int state = 0) {
    const Rules rules =
        variant("guideline", fmt::format(R"("kicks": {{"jlstz": {{"*": [{{"offset": [2, 8], )"
                                         R"("when": "{}"}}]}}}})",
                                         condition));
    Rig rig{rules, {.board = board, .piece = "T", .state = state, .at = at}};
    rig.tap(cw);
    return rig.pieceState() != state;
}

} // namespace

TEST_CASE("shifts and rotations on the ground have a limit each") {
    const Rules rules = limited(R"("max_shifts": 5, "max_rotations": 3)");
    Rig shifting{rules, {.piece = "O", .at = {4, 0}}};
    shifting.tap(cw);
    shifting.tap(cw);
    CHECK(tapsUntilLock(shifting, Action::Left, Action::Right) == 5);

    Rig rotating{rules, {.piece = "O", .at = {4, 0}}};
    for (int taps = 0; taps < 4; ++taps) rotating.tap(Action::Left);
    rotating.tap(Action::Left); // blocked, and so free
    CHECK(tapsUntilLock(rotating, cw, ccw) == 3);

    Rig inTheAir{rules, {.piece = "O", .at = {4, 10}}};
    CHECK(tapsUntilLock(inTheAir, Action::Left, Action::Right) == 100);
    Rig stepReset{limited(R"("max_shifts": 5, "reset": "step")"), {.piece = "O", .at = {4, 0}}};
    CHECK(tapsUntilLock(stepReset, Action::Left, Action::Right) == 5);
}

TEST_CASE("a new lowest row gives moves back, unless the rules say not") {
    for (const auto& [lock, left] :
         {std::pair{R"("max_shifts": 5)", 5}, {R"("max_shifts": 5, "restore": false)", 3}}) {
        Rig rig{limited(lock), {.board = {"XX........"}, .piece = "O", .at = {0, 1}}};
        rig.tap(Action::Right);
        rig.tap(Action::Right);
        Editor{rig.engine}.lower(1);
        CHECK(tapsUntilLock(rig, Action::Right, Action::Left) == left);
    }
}

TEST_CASE("a test may ask for a piece in the air") {
    CHECK(meets("airborne", {}, {3, 1}));
    CHECK_FALSE(meets("airborne", {}, {3, 0}));
}

TEST_CASE("a test may ask that the unkicked rotation leaves the board") {
    CHECK(meets("blocked_by_wall", {}, {0, 3}, 1));
    CHECK(meets("blocked_by_wall", {}, {3, 0}));
    CHECK_FALSE(meets("blocked_by_wall", rows(4, "XX........"), {2, 1}, 1));
    CHECK_FALSE(meets("blocked_by_wall", {}, {3, 5}));
}

TEST_CASE("a test may ask for any blocked cell off centre, where center_free asks of the first") {
    const json::Grid centreAndSide{"....X.....", "..........", "...X......"};
    const Rules rules = variant("arcade", R"("kicks": {"jlt": {"*": [
        {"offset": [0, 8], "when": "center_free"}, {"offset": [0, 9], "when": "blocked_off_center"}]}})");
    Rig rig{rules, {.board = centreAndSide, .piece = "J", .at = {3, 0}}};
    rig.tap(cw);
    REQUIRE(rig.all(EventKind::Turned).size() == 1);
    CHECK(rig.all(EventKind::Turned).front().amount == 2);

    CHECK_FALSE(meets("blocked_off_center", {"....X....."}, {3, 1}));
    CHECK_FALSE(meets("blocked_off_center", {}, {3, 5}));
}

} // namespace kickwell::test
