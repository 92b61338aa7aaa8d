#include "largest_rules.hpp"
#include "search/bot/beam_search.hpp"
#include "search/finesse.hpp"
#include "search/solver/drill.hpp"
#include "search/solver/verify_plan.hpp"

#include <doctest/doctest.h>

#include <tuple>

namespace kickwell {
namespace {

struct CancelRig {
    std::shared_ptr<const Ruleset> rules = loadRuleset("guideline");
    Engine engine{rules};
    std::atomic<bool> cancelled = true;
    CancelToken cancel{cancelled};
};

} // namespace

TEST_CASE_FIXTURE(CancelRig, "building tables, finding a path and dealing a drill are cancelled") {
    CHECK_THROWS_AS(MoveGenerator(*rules, cancel), Cancelled);
    CHECK_THROWS_AS(std::ignore = dealDrill(rules, {}, {}, cancel), Cancelled);

    const Piece atWall = engine.ghost().value_or(Piece{}).movedBy({-3, 0});
    const auto pathToWall = [&] {
        return findPath(*rules, Bitboard{rules->board}, originIn(engine), {atWall}, Fall::Free,
                        cancel);
    };
    CHECK_THROWS_AS(std::ignore = pathToWall(), Cancelled);
    cancelled = false;
    CHECK(pathToWall().has_value());
}

TEST_CASE_FIXTURE(CancelRig, "the move generator is cancelled within a single piece") {
    const auto largest = test::largestRules();
    const Stack stack{largest->board};
    const Origin origin =
        spawnOf(*largest, stack.toBitboard(), largest->findPiece("T").value_or(0));
    PlacementList found{*largest};
    CHECK_THROWS_AS(MoveGenerator{*largest}.generate(stack, origin, found, {.cancel = cancel}),
                    Cancelled);
}

TEST_CASE_FIXTURE(CancelRig, "a cancelled beam search weighs nothing more, and can be used again") {
    const bot::Situation situation = bot::situationOf(engine);
    const bot::Weights tidy{.height = -10, .bump = -3, .cavity = -50};
    bot::BeamSearch search{*rules, {tidy, tidy, tidy}, {.nodes = 500}};
    const std::vector<bot::Choice> choices = search.choicesIn(situation);
    const std::vector<bot::Choice> ranking = search.rank(situation, choices);
    CHECK_THROWS_AS(std::ignore = search.rank(situation, choices, cancel), Cancelled);
    CHECK(search.nodes() == 0);
    CHECK(search.rank(situation, choices) == ranking);
}

TEST_CASE_FIXTURE(CancelRig, "a cancelled solver visits no further position") {
    cancelled = false;
    const auto largest = test::largestRules();
    const Engine game = startFrom(largest, {.queue = std::vector<PieceId>(100, 4)});
    const SolveResult result =
        findPerfectClears(MoveGenerator{*largest}, game,
                          {.cancel = cancel, .onProgress = [&](int, double) { cancelled = true; }});
    CHECK_FALSE(result.complete);
    CHECK(result.positions == 256);
}

TEST_CASE("finesse gives up within its limit where a piece has thousands of ways to move") {
    const auto rules = test::largestRules();
    const Engine engine = startFrom(rules, {.queue = {rules->findPiece("T").value_or(0)}});
    const EngineState& state = stateOf(engine);
    const Piece inMidAir = state.active.piece.movedBy({0, -40});
    int testsLeft = finesseTestsPerLock;
    CHECK_FALSE(fewestKeys(*rules, state.board.bits(), state.active.piece, inMidAir,
                           finessePaceOf(*rules, state), testsLeft));
    CHECK(testsLeft < 0);
    CHECK(testsLeft > -finesseTestsPerLock / 50);
}

} // namespace kickwell
