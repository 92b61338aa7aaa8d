#include "bot_rig.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

bot::Score scoreOfLock(const Engine& engine, bot::SearchState& state, const Piece& piece) {
    return bot::Evaluator{engine.rules(), {}}.lock(state, {false, {piece}}, piece.id);
}

bot::SearchState searchStateOf(const Engine& engine) {
    const bot::Situation seen = bot::situationOf(engine);
    return {.stack = seen.stack, .incoming = seen.incoming, .openerPieces = seen.openerPieces};
}

/// The piece in play, shifted to the right wall and dropped.
Piece inRightCorner(const Engine& engine) {
    const Movement movement{engine.rules(), stateOf(engine).board.bits()};
    Piece piece = stateOf(engine).active.piece;
    while (movement.fits(piece.movedBy({1, 0}))) piece = piece.movedBy({1, 0});
    return movement.dropped(piece);
}

} // namespace

TEST_CASE("the bot values a long chain only where it will surge") {
    const auto valueOf = [](std::string_view name, int chain) {
        const auto rules = loadRuleset(name);
        return bot::Evaluator{*rules, bot::shippedWeights().bold}.evaluate(
            {Stack{rules->board}, {.backToBack = true, .chain = chain}});
    };
    CHECK(valueOf("guideline", 8) == valueOf("guideline", 0));
    CHECK(valueOf("league", 2) > valueOf("league", 0));
    CHECK(valueOf("league", 8) > valueOf("league", 2));
}

TEST_CASE("the bot cancels as much as the engine does, in the opener and out of it") {
    for (const auto& [name, left] : {std::pair{"league", 0}, {"srs-plus", 1}}) {
        Engine engine = botGame(loadRuleset(name), {"X.........", "XXXXXXXX..", "XXXXXXXX.."}, "O");
        Editor{engine}.receiveGarbage(2);
        bot::SearchState state = searchStateOf(engine);
        const Piece piece = inRightCorner(engine);
        static_cast<void>(scoreOfLock(engine, state, piece));
        CHECK(state.incoming + state.risen == left);
    }
}

TEST_CASE("the bot knows that a clear saves a blocked spawn under clutch") {
    std::vector<std::string_view> rows(22, "...XXXX...");
    rows.insert(rows.end(), 2, "XXXXXXXX..");
    for (const auto& [name, isLost] : {std::pair{"league", false}, {"srs-plus", true}}) {
        const auto rules = loadRuleset(name);
        const Piece piece = inRightCorner(botGame(rules, {}, "O"));
        const Engine engine = botGame(rules, rows, "O");
        bot::SearchState state{Stack{stateOf(engine).board.bits()}};
        CHECK((scoreOfLock(engine, state, piece) == bot::lossScore) == isLost);
    }
}

} // namespace kickwell::test
