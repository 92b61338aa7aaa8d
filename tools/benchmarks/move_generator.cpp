#include "search/move_generator.hpp"

#include "benchmark.hpp"
#include "engine/random.hpp"
#include "kickwell/load.hpp"
#include "search/plain_search.hpp"

namespace kickwell::bench {
namespace {

/// Pieces dropped at random, and so full of holes and overhangs, up to 12 to 19 rows of 20.
Stack messyStack(const MoveGenerator& generator, Random& random) {
    const Ruleset& rules = generator.rules();
    const int height = rules.board.height - 1 - random.below(rules.board.height * 2 / 5);
    PlacementList placements{rules};
    Stack stack{rules.board};
    for (int misses = 0; misses < 20 && stack.height() < height;) {
        generator.generate(stack, static_cast<PieceId>(random.below(pieceCount(rules))),
                           placements);
        if (placements.empty()) break;
        Stack next = stack;
        next.place(rules, placements[random.below(static_cast<int>(placements.size()))].piece);
        if (next.height() <= height)
            stack = next;
        else
            ++misses;
    }
    return stack;
}

/// Lists every placement of every piece, with its spin, over many such stacks.
void compareWithPlainSearch(const std::string& name, Fall fall,
                            Instructions instructions = Instructions::Widest) {
    constexpr int stackCount = 500;
    constexpr int repeats = 20;
    const auto rules = loadRuleset(name);
    const MoveGenerator generator{*rules, instructions};
    Random random{1};
    std::vector<Stack> stacks;
    std::vector<Bitboard> boards;
    for (int index = 0; index < stackCount; ++index) {
        stacks.push_back(messyStack(generator, random));
        boards.push_back(stacks.back().toBitboard());
    }

    PlacementList found{*rules};
    const auto countWith = [&](auto search) {
        std::size_t total = 0;
        for (int index = 0; index < stackCount; ++index) {
            for (int id = 0; id < pieceCount(*rules); ++id) {
                search(index, static_cast<PieceId>(id));
                total += found.size();
            }
        }
        return total;
    };
    const auto plain = [&](int index, PieceId id) {
        plainSearch(*rules, boards[index], spawnOf(*rules, boards[index], id), found, {fall});
    };
    const auto tuned = [&](int index, PieceId id) {
        generator.generate(stacks[index], id, found, {fall});
    };
    std::size_t expected = 0;
    const auto runTuned = [&] {
        for (int repeat = 0; repeat < repeats; ++repeat)
            require(countWith(tuned) == expected, "as many placements as the plain search finds");
    };
    const std::vector<double> seconds = secondsOf({[&] { expected = countWith(plain); }, runTuned});

    const std::string label = name + (fall == Fall::Instant ? " under 20G" : "") +
                              (instructions == Instructions::Portable ? " without AVX2" : "");
    report(label, seconds[0] * repeats / seconds[1], "times the plain search");
    report("", seconds[1] * 1e9 / (repeats * stackCount * pieceCount(*rules)), "ns a search");
}

void benchmarkTallStacks() {
    for (const char* name : {"guideline", "srs-plus", "arcade", "pentomino"})
        compareWithPlainSearch(name, Fall::Free);
    compareWithPlainSearch("guideline", Fall::Instant);
    compareWithPlainSearch("guideline", Fall::Free, Instructions::Portable);
}

const Benchmark tallStacks{"tall-stacks", benchmarkTallStacks};

} // namespace
} // namespace kickwell::bench
