#include "bot/review.hpp"

#include "match/game_loader.hpp"
#include "match/notation.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace kickwell::bot {
namespace {

/// A game in which each piece is dropped where it appears, after these taps.
Review reviewOfTaps(const json::Grid& board, std::string_view queue,
                    const std::vector<Action>& taps) {
    const GameLoader loader;
    const LoadedRuleset rules = loader.ruleset("guideline");
    GameSetup setup;
    setup.start = Position{boardFromGrid(*rules.rules, board), parseQueue(*rules.rules, queue)};
    Recorder recorder{setup, rules, loader.mode("marathon")};
    for (const Action action : taps) {
        const std::array inputs{Input{action, true}, Input{action, false}};
        recorder.tick({SeatInputs{inputs}});
        for (int tick = 0; tick < 20; ++tick) recorder.tick({});
    }
    return reviewOf(Playback{recorder.replay()});
}

TEST_CASE("a review marks a missed perfect clear, and not one that was taken") {
    const json::Grid board{"XXXXX..XXX", "XXXXX..XXX"};
    const Review missed = reviewOfTaps(board, "OSZ", {Action::HardDrop});
    CHECK(missed.pieces == 1);
    REQUIRE(missed.mistakes.size() == 1);
    CHECK(missed.mistakes[0].kind == Mistake::Kind::MissedPerfectClear);
    CHECK(missed.mistakes[0].number == 1);
    CHECK(reviewOfTaps(board, "OSZ", {Action::Right, Action::HardDrop}).mistakes.empty());
}

TEST_CASE("a review of a careless game keeps only the costliest few, in order") {
    const Review review = reviewOfTaps({}, "SZTSZTSZT", std::vector(9, Action::HardDrop));
    CHECK(review.pieces == 9);
    CHECK(review.mistakes.size() == 3);
    CHECK(std::ranges::is_sorted(review.mistakes, {}, &Mistake::number));
}

} // namespace
} // namespace kickwell::bot
