#include "search/solver/solver.hpp"

#include "benchmark.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"

#include <algorithm>

namespace kickwell::bench {
namespace {

/// Looks for one perfect clear of a well-known field, for each order of the seven pieces.
void benchmarkSolver() {
    const auto rules = loadRuleset("guideline");
    const MoveGenerator generator{*rules};
    Position position{.board = boardFromGrid(*rules, {"XX........", "XX........", "XXX......X",
                                                      "XXXXXXX..X", "XXXXXX...X", "XXXXXXX.XX"}),
                      .queue = parseQueue(*rules, "IJLOSTZ")};
    int orders = 0;
    std::size_t solved = 0;
    const auto solveEveryOrder = [&] {
        do {
            ++orders;
            solved += findPerfectClears(generator, startFrom(rules, position),
                                        {.knownPieces = position.queue.size()})
                          .solutions.size();
        } while (std::ranges::next_permutation(position.queue).found);
    };
    const double seconds = secondsOf({solveEveryOrder}, 1).front();
    require(orders == 5040 && solved == 5038, "5,038 of 5,040, and not " + std::to_string(solved));
    report("5,038 of 5,040 orders cleared", seconds * 1000 / orders, "ms an order");
}

/// Looks for a perfect clear of an empty board in the first eleven pieces of many games.
void benchmarkOpenings() {
    constexpr int games = 200;
    constexpr std::size_t pieces = 11;
    const auto rules = loadRuleset("guideline");
    const MoveGenerator generator{*rules};
    std::size_t solved = 0;
    std::vector<double> seconds;
    for (int seed = 0; seed < games; ++seed) {
        Randomizer randomizer{*rules, static_cast<std::uint64_t>(seed), true};
        Position position;
        while (position.queue.size() < pieces) position.queue.push_back(randomizer.next(*rules));
        const auto solve = [&] {
            solved +=
                findPerfectClears(generator, startFrom(rules, position), {.knownPieces = pieces})
                    .solutions.size();
        };
        seconds.push_back(secondsOf({solve}, 1).front());
    }
    std::ranges::sort(seconds);
    report("cleared, of " + std::to_string(games), static_cast<double>(solved), "openings");
    report("the median", seconds[games / 2] * 1000, "ms");
    report("the slowest", seconds.back() * 1000, "ms");
}

const Benchmark solver{"solver", benchmarkSolver};
const Benchmark openings{"openings", benchmarkOpenings};

} // namespace
} // namespace kickwell::bench
