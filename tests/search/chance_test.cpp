#include "search/solver/chance.hpp"

#include "engine/editor.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "search/solver/futures.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

/// With no previews, and more members for the ruleset.
ClearChance chanceWith(const std::string& members, const json::Grid& grid, std::string_view queue,
                       std::uint64_t seed = 1) {
    const auto rules = parseRuleset(R"({"extends": "guideline", "previews": 0)" + members + "}");
    return chanceOfClear(
        startFrom(rules, {boardFromGrid(*rules, grid), parseQueue(*rules, queue)}, {.seed = seed}));
}

} // namespace

TEST_CASE("the chance of a clear over a fresh bag is the pattern's known rate, whatever the seed") {
    for (const std::uint64_t seed : {1U, 2U}) {
        const ClearChance chance =
            chanceWith("", {"XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."}, "I", seed);
        CHECK(chance.weight == 711);
        CHECK(chance.totalWeight == 840);
        CHECK(chance.unseenPieces == 4);
        CHECK_FALSE(chance.isEstimate);
    }
}

TEST_CASE("the chance of a clear weighs the pieces as the randomizer deals them") {
    // Only an I will do, and it must come next.
    const auto shareUnder = [](const std::string& randomizer, bool isEstimate) {
        const ClearChance chance =
            chanceWith(R"(, "randomizer": )" + randomizer, json::Grid(4, "XXXXXXXXX."), "S");
        CHECK(chance.isEstimate == isEstimate);
        return static_cast<double>(chance.weight) / static_cast<double>(chance.totalWeight);
    };
    CHECK(shareUnder(R"({"type": "uniform"})", false) == doctest::Approx(1.0 / 7));
    CHECK(std::abs(shareUnder(R"({"type": "history"})", true) - 1.0 / 7) < 0.04);
    CHECK(shareUnder(R"({"type": "sequence", "sequence": ["I", "O"]})", false) == 1);
}

TEST_CASE("futures go by what is left in the bag") {
    const auto rules = parseRuleset(R"({"extends": "guideline", "randomizer": {"copies": 2}})");
    Randomizer randomizer{*rules, 1, true};
    const PieceId first = randomizer.next(*rules);
    const Futures futures = futuresOf(*rules, randomizer, {}, 1);
    CHECK(futures.totalWeight() == 13);
    CHECK(futures.weightOf({first}) == 1);
}

TEST_CASE("a clear that would take too many pieces has no chance given") {
    CHECK_THROWS_AS(chanceWith("", json::Grid(8, "X........."), "I"), Unanswerable);
}

} // namespace kickwell
