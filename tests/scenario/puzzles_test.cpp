#include "scenario/puzzles/puzzle.hpp"
#include "scenario/scenario.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace kickwell {
namespace {

std::string problemsOfPuzzles(const LoadedRuleset& rules, const json::Value& document) {
    const LoadedMode mode = GameLoader{}.modeFrom(document);
    json::Diagnostics found = mode.diagnostics;
    checkSolutions(mode, rulesForPuzzles(rules), found);
    return found.text();
}

TEST_CASE("puzzles are found for very different rules, the easiest first, and each is won") {
    for (const std::string name :
         {"guideline", "league", "arcade", "classic", "pentomino", "oled"}) {
        CAPTURE(name);
        const LoadedRuleset rules = GameLoader{}.ruleset(name);
        const std::vector<Puzzle> puzzles = findPuzzles(rules, {.count = 4, .seed = 7});
        REQUIRE(puzzles.size() == 4);
        CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::difficulty));
        CHECK(problemsOfPuzzles(rules, puzzleMode(*rules.rules, puzzles)).empty());
    }
}

TEST_CASE("the kinds of puzzle take turns, and the seed decides which are found") {
    const LoadedRuleset rules = GameLoader{}.ruleset("guideline");
    const auto modeFor = [&](std::uint64_t seed) {
        return puzzleMode(*rules.rules, findPuzzles(rules, {.count = 2, .seed = seed}));
    };
    CHECK(modeFor(1) == modeFor(1));
    CHECK_FALSE(modeFor(1) == modeFor(2));

    std::set<PuzzleKind> kinds;
    for (const Puzzle& puzzle : findPuzzles(rules, {.count = 4})) kinds.insert(puzzle.kind);
    CHECK(kinds.size() == puzzleKindNames.size());
}

TEST_CASE("a puzzle is not won by dropping its pieces") {
    const LoadedRuleset rules = GameLoader{}.ruleset("guideline");
    for (const PuzzleKind kind : {PuzzleKind::Spin, PuzzleKind::Kick, PuzzleKind::Tuck}) {
        std::vector<Puzzle> puzzles = findPuzzles(rules, {.count = 1, .seed = 3, .only = kind});
        Path& path = puzzles.at(0).solution.back().path;
        path.erase(std::ranges::find(path, Move::Drop), path.end());
        CHECK(problemsOfPuzzles(rules, puzzleMode(*rules.rules, puzzles)).find("loses stage 1") !=
              std::string::npos);
    }
}

TEST_CASE(
    "rules without spins give no puzzle of spins, and a search for puzzles can be cancelled") {
    const LoadedRuleset rules = GameLoader{}.ruleset("classic");
    CHECK(findPuzzles(rules, {.only = PuzzleKind::Spin}).empty());
    const std::atomic<bool> stop = true;
    CHECK_THROWS_AS((void)findPuzzles(rules, {.cancel = CancelToken{stop}}), Cancelled);
}

} // namespace
} // namespace kickwell
