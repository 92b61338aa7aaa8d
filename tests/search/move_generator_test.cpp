#include "engine/allocation_count.hpp"
#include "engine/editor.hpp"
#include "files/shipped.hpp"
#include "kickwell/load.hpp"
#include "random_rules.hpp"
#include "search/move_generator.hpp"
#include "search/plain_search.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <tuple>

namespace kickwell {
namespace {

/// KICKWELL_TEST_EFFORT multiplies the number of random cases.
int effort() {
    const char* text = std::getenv("KICKWELL_TEST_EFFORT");
    return text == nullptr ? 1 : std::stoi(text);
}

auto inOrder(const PlacementList& list) {
    std::vector<std::tuple<int, Point, Spin>> keys;
    for (const auto& [piece, spin] : list) keys.emplace_back(piece.state, piece.at, spin);
    std::ranges::sort(keys);
    return keys;
}

/// Holds the move generator against the plain search, and its placements against the engine.
class Comparison {
public:
    Comparison(std::shared_ptr<const Ruleset> rules, Random& random)
        : rules_(std::move(rules)), random_(&random), expected_(*rules_), found_(*rules_),
          generators_{MoveGenerator{*rules_}, MoveGenerator{*rules_, Instructions::Avx2},
                      MoveGenerator{*rules_, Instructions::Portable}} {}

    void checkRandomStack() {
        const BoardSize& size = rules_->board;
        const int height = random_->below(std::min(size.height + 3, size.rows()) + 1);
        const Bitboard stack = test::randomStack(size, height, *random_);
        const auto id = static_cast<PieceId>(random_->below(pieceCount(*rules_)));
        const SearchOptions options{random_->below(4) == 0 ? Fall::Instant : Fall::Free,
                                    random_->below(3) != 0};
        CAPTURE(height);
        const Origin spawn = spawnOf(*rules_, stack, id);
        plainSearch(*rules_, stack, spawn, expected_, options);
        for (const MoveGenerator& generator : generators_) {
            generator.generate(Stack{stack}, id, found_, options);
            REQUIRE(inOrder(found_) == inOrder(expected_));
            REQUIRE(generator.count(Stack{stack}, id, options) == std::ssize(expected_));
        }
        if (options.spins && !found_.empty()) checkPath(stack, spawn, pick(), options.fall);
        checkFromAnywhere(stack, id, options);
    }

    int spinsPlayed = 0;

private:
    /// A spin if there is one, since those have the hard paths.
    Placement pick() {
        const Placement any = found_[random_->below(static_cast<int>(found_.size()))];
        const Placement last = found_[found_.size() - 1];
        return any.spin == Spin::None && last.spin != Spin::None ? last : any;
    }

    void checkFromAnywhere(const Bitboard& stack, PieceId id, SearchOptions options) {
        const int states = static_cast<int>(rules_->pieces[id].states.size());
        const Origin origin{{id,
                             static_cast<std::uint8_t>(random_->below(states)),
                             {random_->below(stack.width()), random_->below(stack.rowCount())}},
                            {random_->below(3), random_->below(3) != 0}};
        if (!Movement{*rules_, stack}.fits(origin.piece)) return;
        plainSearch(*rules_, stack, origin, expected_, options);
        for (const MoveGenerator& generator : generators_) {
            generator.generate(Stack{stack}, origin, found_, options);
            REQUIRE(inOrder(found_) == inOrder(expected_));
        }
    }

    void checkPath(const Bitboard& stack, const Origin& origin, Placement target, Fall fall) {
        const std::optional<Path> path = findPath(*rules_, stack, origin, target, fall);
        REQUIRE(path.has_value());
        Engine engine = startFrom(rules_, {.board = boardOf(stack), .piece = origin.piece}, {},
                                  {.gravity = false});
        Editor editor{engine};
        for (const Move move : *path) {
            if (fall == Fall::Instant) editor.lower(limits::maxRows);
            if (const std::optional<Action> action = actionOf(move))
                editor.perform(*action);
            else
                editor.lower(move == Move::Down ? 1 : limits::maxRows);
        }
        editor.forgetEvents();
        editor.lock();
        const auto lock = std::ranges::find(eventsOf(engine), EventKind::Locked, &Event::kind);
        REQUIRE(lock != eventsOf(engine).end());
        REQUIRE(cellsOf(*rules_, lock->piece) == cellsOf(*rules_, target.piece));
        REQUIRE(lock->spin == target.spin);
        if (target.spin != Spin::None) ++spinsPlayed;
    }

    [[nodiscard]] Board boardOf(const Bitboard& stack) const {
        Board board{rules_->board};
        for (int y = 0; y < stack.stackHeight(); ++y)
            for (int x = 0; x < stack.width(); ++x)
                if (stack.isFilled({x, y})) board.set({x, y}, Block{});
        return board;
    }

    std::shared_ptr<const Ruleset> rules_;
    Random* random_;
    PlacementList expected_;
    PlacementList found_;
    std::array<MoveGenerator, 3> generators_;
};

} // namespace

TEST_CASE("the move generator agrees with the plain search and the engine on shipped rulesets") {
    int spinsPlayed = 0;
    for (const std::string& file : shipped::list("data/rulesets", ".json")) {
        CAPTURE(file);
        Random random{1};
        Comparison comparison{loadRuleset(std::filesystem::path{file}.stem().string()), random};
        for (int round = 0; round < 150 * effort(); ++round) comparison.checkRandomStack();
        spinsPlayed += comparison.spinsPlayed;
    }
    CHECK(spinsPlayed > 20);
}

TEST_CASE("the move generator agrees with the plain search and the engine on random rulesets") {
    int spinsPlayed = 0;
    for (int seed = 0; seed < 150 * effort(); ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        Comparison comparison{std::make_shared<Ruleset>(test::randomRules(random)), random};
        for (int round = 0; round < 12; ++round) comparison.checkRandomStack();
        spinsPlayed += comparison.spinsPlayed;
    }
    CHECK(spinsPlayed > 100);
}

TEST_CASE("the move generator allocates nothing") {
    const auto rules = loadRuleset("srs-plus");
    const MoveGenerator generator{*rules};
    PlacementList found{*rules};
    Random random{1};
    for (int height = 0; height <= rules->board.rows(); ++height) {
        const Stack stack{test::randomStack(rules->board, height, random)};
        const std::size_t before = test::allocationCount();
        for (int id = 0; id < pieceCount(*rules); ++id)
            for (const SearchOptions options : {SearchOptions{}, {.spins = false}, {Fall::Instant}})
                generator.generate(stack, static_cast<PieceId>(id), found, options);
        const std::size_t after = test::allocationCount();
        CHECK(after == before);
    }
}

TEST_CASE("a path is the shortest, and steers before it falls") {
    const auto rules = loadRuleset("guideline");
    const Bitboard empty{rules->board};
    const Origin origin = spawnOf(*rules, empty, *rules->findPiece("T"));
    const Piece target{origin.piece.id, 1, {1, 2}};
    CHECK(findPath(*rules, empty, origin, {target}) ==
          Path{Move::TurnClockwise, Move::Left, Move::Left, Move::Drop});
    CHECK_FALSE(findPath(*rules, empty, origin, {target, Spin::Full}).has_value());
    CHECK_FALSE(findPath(*rules, empty, origin, {target.movedBy(oneUp)}).has_value());
}

} // namespace kickwell
