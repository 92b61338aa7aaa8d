#include "search/solver/pattern_search.hpp"

#include "fumen/position.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "search/solver/build.hpp"
#include "search/solver/pattern.hpp"
#include "search/solver/set_cover.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <set>

namespace kickwell {
namespace {

/// The usual rules, and what is asked of them.
struct Asker {
    explicit Asker(std::shared_ptr<const Ruleset> given = loadRuleset("guideline"))
        : rules(std::move(given)), generator(*rules), reach(Reach::atLevel(generator, 1)) {}

    [[nodiscard]] ClearGoal goalOf(const json::Grid& grid) const {
        return {boardFromGrid(*rules, grid).bits(), static_cast<int>(grid.size())};
    }
    [[nodiscard]] QueueList queuesOf(std::string_view pattern, std::size_t depth = 32) const {
        return Pattern{*rules, pattern}.queues(depth);
    }
    [[nodiscard]] std::size_t solvable(const json::Grid& grid, std::string_view pattern) const {
        return solveQueues(reach, goalOf(grid), queuesOf(pattern), Pictures::None).solvable.size();
    }
    [[nodiscard]] std::vector<CoveredPicture> pictures(const json::Grid& grid,
                                                       const QueueList& queues) const {
        return solveQueues(reach, goalOf(grid), queues, Pictures::All).pictures;
    }

    std::shared_ptr<const Ruleset> rules;
    MoveGenerator generator;
    Reach reach;
};

/// What solution-finder calls minimal: those that no other picture outdoes.
std::size_t countNotOutdone(const std::vector<CoveredPicture>& pictures) {
    std::vector<const QueueNumbers*> kept;
    for (const CoveredPicture& each : pictures) {
        const auto outdoes = [&](const QueueNumbers* other) {
            return std::ranges::includes(*other, each.queues);
        };
        if (std::ranges::none_of(kept, outdoes)) kept.push_back(&each.queues);
    }
    return kept.size();
}

std::size_t countServed(std::span<const CoveredPicture> pictures,
                        std::span<const std::size_t> chosen) {
    std::set<std::uint32_t> served;
    for (const std::size_t index : chosen)
        served.insert(pictures[index].queues.begin(), pictures[index].queues.end());
    return served.size();
}

json::Grid wellOfFour() { return {4, "XXXXXX...."}; }

} // namespace

// The known answers in this file are solution-finder's.
TEST_CASE("patterns have their known rates") {
    Asker asker;
    const json::Grid first{"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"};
    CHECK(asker.solvable(first, "*p4") == 514);
    CHECK(asker.solvable({"X....X....", "XX..XX....", "XX..XX....", "XXXXXX...."}, "T,I,O,*p4") ==
          742);
    CHECK(asker.solvable({"XXXX.....X", "XX......XX", "XXX....XXX", "XXX.....XX"}, "[OSZTLJ]p6") ==
          702);
    CHECK(asker.solvable({".......XXX", "........XX", "XX....XXXX", "XX.....XXX"}, "*p7") == 4374);
    CHECK(asker.solvable({"..........", ".........X", "...XX..XXX"}, "*p7") == 2368);
    CHECK(asker.solvable({"XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."}, "I,*p4") == 711);
    CHECK(asker.solvable({"XXXXXX....", "XXXXX.....", "XXXXXXXXXX", "XXXXXX...X"}, "T,*p3") == 190);
    asker.reach.hardDropOnly = true;
    CHECK(asker.solvable(wellOfFour(), "*p4") == 314);

    Ruleset noKicks = *asker.rules;
    for (PieceType& type : noKicks.pieces)
        for (auto& turns : type.kicks)
            for (std::vector<Kick>& tests : turns) tests.resize(1);
    CHECK(Asker{std::make_shared<const Ruleset>(noKicks)}.solvable(first, "*p4") == 346);
}

TEST_CASE("patterns have their known numbers of pictures") {
    Asker asker;
    const auto check = [&](const json::Grid& grid, const QueueList& queues, std::size_t unique,
                           std::size_t minimal) {
        const std::vector<CoveredPicture> pictures = asker.pictures(grid, queues);
        CHECK(pictures.size() == unique);
        CHECK(countNotOutdone(pictures) == minimal);
    };
    check(wellOfFour(), asker.queuesOf("*p7", 5), 135, 69);
    check(json::Grid(4, "XXXX......"), asker.queuesOf("*p7"), 245, 157);
    asker.reach.hold = HoldUse::Never;
    check({"XXXXXX....", "XXXXXXX...", "XXXXXXXX..", "XXXXXXX..."}, asker.queuesOf("T,*p3", 3), 9,
          8);
}

TEST_CASE("builds have their known cover, whether they are played or drawn") {
    const Asker asker;
    const Ruleset& rules = *asker.rules;
    const QueueList queues = asker.queuesOf("*!");
    std::vector<QueueNumbers> able;
    for (const char* code : {"v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"}) {
        const fumen::Sequence played = fumen::sequenceOf(rules, fumen::decode(code)).value();
        const Build build = Build::ofMoves(rules, played.field, played.pieces);
        able.push_back(queuesThatBuild(asker.reach, build, queues));
        const Build drawn = Build::drawnOn(rules, boardOf(rules, build.field, build.pictures[0]));
        CHECK(queuesThatBuild(asker.reach, drawn, queues) == able.back());
    }
    QueueNumbers both;
    std::ranges::set_intersection(able[0], able[1], std::back_inserter(both));
    CHECK(able[0].size() == 1680);
    CHECK(able[1].size() == 2240);
    CHECK(both.size() == 812);
}

TEST_CASE("a drawn build is read in every way, or refused at the blocks that make no piece") {
    const auto rules = loadRuleset("guideline");
    const auto read = [&](const json::Grid& grid) {
        return Build::drawnOn(*rules, boardFromGrid(*rules, grid)).pictures.size();
    };
    CHECK(read(json::Grid(4, "IIII......")) == 2);
    CHECK(read({"OO........", "XXXXXXIIII", "OO........"}) == 1);
    CHECK_THROWS_WITH_AS(read({"OO........", "XXXXX.IIII", "OO........"}),
                         "the blocks of \"O\" at column 1 of row 1 make no whole piece",
                         Unanswerable);
    CHECK_THROWS_AS(read({"XX........"}), Unanswerable);
}

TEST_CASE("the fewest pictures are as few as trying every subset finds") {
    Random random{1};
    int settled = 0;
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        std::vector<CoveredPicture> pictures(12);
        std::vector<std::uint32_t> sets;
        for (CoveredPicture& each : pictures) {
            sets.push_back(0);
            for (std::uint32_t queue = 0; queue < 24; ++queue) {
                if (random.below(3) != 0) continue;
                each.queues.push_back(queue);
                sets.back() |= 1U << queue;
            }
        }
        std::vector<std::uint32_t> served(std::size_t{1} << sets.size());
        for (unsigned subset = 1; subset < served.size(); ++subset)
            served[subset] = served[subset & (subset - 1)] | sets[std::countr_zero(subset)];
        std::size_t fewest = sets.size();
        for (unsigned subset = 0; subset < served.size(); ++subset)
            if (served[subset] == served.back())
                fewest = std::min<std::size_t>(fewest, std::popcount(subset));

        const FewestPictures found = fewestPictures(pictures);
        CHECK(found.chosen.size() == fewest);
        CHECK(found.isSmallest());
        CHECK(countServed(pictures, found.chosen) == std::popcount(served.back()));

        for (const std::uint64_t work : {1U, 5'000U, 100'000U}) {
            const FewestPictures hasty = fewestPictures(pictures, {}, {}, work);
            CHECK(countServed(pictures, hasty.chosen) == std::popcount(served.back()));
            CHECK(hasty.lowerBound <= fewest);
            settled += hasty.isSmallest() ? 0 : 1;
        }
    }
    CHECK(settled > 0);
}

TEST_CASE("a pattern's search reports its progress, and can be cancelled from there") {
    Asker asker;
    std::atomic<bool> cancel = false;
    asker.reach.cancel = CancelToken{cancel};
    const Effort effort{.threads = 2, .onProgress = [&](double) { cancel = true; }};
    CHECK_THROWS_AS((void)solveQueues(asker.reach, asker.goalOf(json::Grid(4, "..........")),
                                      asker.queuesOf("IOLJSZT,*p4"), Pictures::All, effort),
                    Cancelled);
}

TEST_CASE("a pattern is refused where the stack might end the game") {
    const Asker asker{parseRuleset(R"({"extends": "guideline", "board": {"height": 4},
                                       "top_out": {"top_row": true}})")};
    CHECK_THROWS_AS((void)asker.solvable(wellOfFour(), "*p4"), Unanswerable);
    CHECK(asker.solvable(json::Grid(2, "XXXXXX...."), "OO") == 1);
}

} // namespace kickwell
