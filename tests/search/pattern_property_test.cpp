#include "kickwell/load.hpp"
#include "random_rules.hpp"
#include "search/plain_search.hpp"
#include "search/solver/build.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace kickwell {
namespace {

/// For each piece: its id, and then the row and column of each cell in the first field.
using PlainPicture = std::set<std::pair<PieceId, std::set<std::pair<int, int>>>>;

PlainPicture plainPictureOf(const Ruleset& rules, const Picture& picture) {
    PlainPicture plain;
    for (const Tile& tile : picture) {
        std::set<std::pair<int, int>> cells;
        for (const Point cell : cellsOf(rules, tile)) cells.emplace(cell.y, cell.x);
        plain.emplace(tile.id, cells);
    }
    return plain;
}

/// Plays each queue in every way, with a hold box and the plain search, and prunes nothing.
class PlainPatternSearch {
public:
    PlainPatternSearch(const Reach& reach, const ClearGoal& goal) : reach_(reach), goal_(&goal) {}

    std::map<PlainPicture, std::set<std::uint32_t>> run(const QueueList& queues) {
        State start{goal_->field, std::vector<int>(goal_->rows)};
        std::iota(start.rows.begin(), start.rows.end(), 0);
        start.clearRows();
        for (number_ = 0; number_ < queues.size(); ++number_) play(start, queues[number_], {});
        return found_;
    }

private:
    struct State {
        Bitboard stack;
        std::vector<int> rows; ///< Which of the first field's are left.
        PlainPicture picture;

        void clearRows() {
            const RowSet full = stack.clearFullRows();
            for (std::size_t y = rows.size(); y-- > 0;)
                if (full[y]) rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(y));
        }
    };

    void play(const State& state, std::span<const PieceId> queue, std::optional<PieceId> held) {
        if (state.rows.empty()) {
            const PieceId left = held.value_or(queue.empty() ? noPiece : queue[0]);
            if (goal_->saves.empty() || std::ranges::count(goal_->saves, left) > 0)
                found_[state.picture].insert(number_);
            return;
        }
        if (queue.empty()) {
            if (held) place(state, *held, queue, {});
            return;
        }
        place(state, queue[0], queue.subspan(1), held);
        if (reach_.hold == HoldUse::Never) return;
        if (held) place(state, *held, queue.subspan(1), queue[0]);
        if (!held && queue.size() > 1) place(state, queue[1], queue.subspan(2), queue[0]);
    }

    void place(const State& state, PieceId id, std::span<const PieceId> rest,
               std::optional<PieceId> held) {
        for (const Piece& piece : placementsOf(state, id)) {
            State next = state;
            std::set<std::pair<int, int>> cells;
            for (const Point cell : cellsOf(reach_.rules(), piece))
                cells.emplace(state.rows[cell.y], cell.x);
            next.picture.emplace(id, cells);
            next.stack.stamp(reach_.rules().shapeOf(piece), piece.at);
            next.clearRows();
            play(next, rest, held);
        }
    }

    const std::vector<Piece>& placementsOf(const State& state, PieceId id) {
        std::vector<Bitboard::Row> key{id};
        for (int y = 0; y < std::ssize(state.rows); ++y) key.push_back(state.stack.row(y));
        const auto [entry, isNew] = known_.try_emplace(key);
        if (!isNew) return entry->second;
        const Ruleset& rules = reach_.rules();
        PlacementList placements{rules};
        plainSearch(rules, state.stack, spawnOf(rules, state.stack, id), placements,
                    reach_.searchOptions());
        const auto isBarred = [&](Point cell) {
            if (cell.y >= std::ssize(state.rows)) return true;
            for (; reach_.hardDropOnly && cell.y < std::ssize(state.rows); ++cell.y)
                if (state.stack.isFilled(cell)) return true;
            return false;
        };
        for (const Placement& placement : placements)
            if (std::ranges::none_of(cellsOf(rules, placement.piece), isBarred))
                entry->second.push_back(placement.piece);
        return entry->second;
    }

    Reach reach_;
    const ClearGoal* goal_;
    std::uint32_t number_ = 0;
    std::map<std::vector<Bitboard::Row>, std::vector<Piece>> known_;
    std::map<PlainPicture, std::set<std::uint32_t>> found_;
};

/// Full rows out of which a few pieces are cut, mostly from the top.
ClearGoal carvedGoal(const Ruleset& rules, std::span<const PieceId> pieces, Random& random) {
    ClearGoal goal{Bitboard{rules.board}, std::min(2 + random.below(4), rules.board.height)};
    for (int y = 0; y < goal.rows; ++y) goal.field.setRow(y, goal.field.fullRow());
    for (int tries = 0, cut = 0; tries < 300 && cut < 3; ++tries) {
        const PieceId id = pieces[random.below(static_cast<int>(pieces.size()))];
        const auto state = static_cast<std::uint8_t>(
            random.below(static_cast<int>(rules.pieces[id].states.size())));
        const Point low{random.below(rules.board.width), random.below(goal.rows)};
        const std::vector<Point> cells =
            cellsOf(rules, Piece{id, state, low - rules.pieces[id].states[state].low});
        const auto isBlock = [&](Point at) {
            return goal.field.contains(at) && goal.field.isFilled(at);
        };
        const auto isOpen = [&](Point at) { return !isBlock(at + oneUp); };
        if (!std::ranges::all_of(cells, isBlock) || std::ranges::none_of(cells, isOpen)) continue;
        for (const Point cell : cells)
            goal.field.setRow(cell.y, goal.field.row(cell.y) & ~(Bitboard::Row{1} << cell.x));
        ++cut;
    }
    return goal;
}

/// Returns how many pictures both searches found.
std::size_t compareWithPlainPatternSearch(const Ruleset& rules, Random& random) {
    const MoveGenerator generator{rules};
    const Reach reach{.generator = &generator,
                      .fall = random.below(5) == 0 ? Fall::Instant : Fall::Free,
                      .hardDropOnly = random.below(5) == 0,
                      .hold = random.below(3) == 0 ? HoldUse::Never : HoldUse::Freely};
    std::vector<PieceId> pieces(3);
    for (PieceId& id : pieces) id = static_cast<PieceId>(random.below(pieceCount(rules)));
    ClearGoal goal = carvedGoal(rules, pieces, random);
    if (goal.emptyCells() == 0) return 0;
    if (random.below(4) == 0) goal.saves = {pieces[0]};
    QueueList queues{3U + random.below(2)};
    for (std::vector<PieceId> queue(queues.length()); queues.size() < 12; queues.add(queue))
        for (PieceId& id : queue) id = pieces[random.below(3)];
    try {
        reach.requireRoom(goal.rows, pieces);
    } catch (const Unanswerable&) {
        return 0;
    }

    const auto expected = PlainPatternSearch{reach, goal}.run(queues);
    std::set<std::uint32_t> solvable;
    for (const auto& [picture, able] : expected) solvable.insert(able.begin(), able.end());
    for (const Pictures wanted : {Pictures::None, Pictures::Enough, Pictures::All}) {
        const PatternAnswer answer = solveQueues(reach, goal, queues, wanted, {.threads = 2});
        CHECK(std::ranges::equal(answer.solvable, solvable));
        std::set<std::uint32_t> served;
        for (const auto& [picture, able] : answer.pictures) {
            const auto plain = expected.find(plainPictureOf(rules, picture));
            CHECK((plain != expected.end() && std::ranges::equal(able, plain->second)));
            served.insert(able.begin(), able.end());
        }
        if (wanted != Pictures::None) CHECK(served == solvable);
        if (wanted != Pictures::All) continue;
        CHECK(answer.pictures.size() == expected.size());
        for (const auto& [picture, able] : answer.pictures) {
            const Build drawn = Build::drawnOn(rules, boardOf(rules, goal.field, picture));
            CHECK(
                std::ranges::includes(queuesThatBuild(reach, drawn, queues, {.threads = 1}), able));
        }
    }
    return expected.size();
}

} // namespace

TEST_CASE("on random rules and boards, a pattern has the pictures that a plain search finds") {
    int solved = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Ruleset rules = test::randomRules(random, {"spawn", "top_out"});
        solved += compareWithPlainPatternSearch(rules, random) > 0 ? 1 : 0;
    }
    CHECK(solved > 30);
}

TEST_CASE("under shipped rules, a pattern has the pictures that a plain search finds") {
    for (const char* name : {"guideline", "srs-plus", "arcade", "classic", "pentomino"}) {
        CAPTURE(name);
        const auto rules = loadRuleset(name);
        Random random{7};
        std::size_t pictures = 0;
        for (int round = 0; round < 20; ++round)
            pictures += compareWithPlainPatternSearch(*rules, random);
        CHECK(pictures > 3);
    }
}

} // namespace kickwell
