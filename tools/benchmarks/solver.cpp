#include "search/solver/solver.hpp"

#include "benchmark.hpp"
#include "engine/editor.hpp"
#include "formats/scenario_notation.hpp"
#include "kickwell/load.hpp"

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

const Benchmark solver{"solver", benchmarkSolver};

} // namespace
} // namespace kickwell::bench
