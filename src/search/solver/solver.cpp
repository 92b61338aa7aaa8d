#include "search/solver/solver.hpp"

#include "engine/editor.hpp"
#include "search/solver/fill_rules.hpp"
#include "search/solver/verify_plan.hpp"

#include <algorithm>
#include <deque>

namespace kickwell {
namespace {

constexpr std::uint64_t positionsBetweenReports = 256;

/// The hashes of positions that lead nowhere. It grows to at most 32 MB, and may forget some.
class DeadEnds {
public:
    [[nodiscard]] bool contains(std::uint64_t hash) const { return slots_[slotOf(hash)] == hash; }

    void add(std::uint64_t hash) {
        if (++added_ > slots_.size() / 4 && slots_.size() < mostSlots) {
            std::vector<std::uint64_t> old(slots_.size() * 4);
            old.swap(slots_);
            for (const std::uint64_t kept : old)
                if (kept != 0) slots_[slotOf(kept)] = kept;
        }
        slots_[slotOf(hash)] = hash;
    }

private:
    static constexpr std::size_t mostSlots = std::size_t{1} << 22U;

    [[nodiscard]] std::size_t slotOf(std::uint64_t hash) const {
        return hash & (slots_.size() - 1);
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
    std::size_t added_ = 0;
};

/// The piece in play and those known to follow it.
std::vector<QueuedPiece> knownQueue(const Engine& game, std::size_t most) {
    PieceQueue queue = stateOf(game).queue;
    most = std::min(most, 1 + queue.previews().size() + queue.restOfScript().size());
    std::vector<QueuedPiece> known{stateOf(game).active.dealt};
    while (known.size() < most) known.push_back(queue.take(game.rules()));
    return known;
}

std::vector<PieceId> idsOf(const std::vector<QueuedPiece>& queue, std::optional<PieceId> held) {
    std::vector<PieceId> ids;
    if (held) ids.push_back(*held);
    for (const QueuedPiece& queued : queue) ids.push_back(queued.block.piece);
    return ids;
}

bool playsAlike(const QueuedPiece& a, const QueuedPiece& b) {
    return a.block.piece == b.block.piece && a.state == b.state;
}

/// A depth-first search that clears a fixed number of rows, for each number in turn.
class ClearSearch {
public:
    ClearSearch(const MoveGenerator& generator, const Engine& game, const SolveOptions& options)
        : generator_(&generator), rules_(&generator.rules()), game_(&game), options_(&options),
          fall_(fallIn(game)), queue_(knownQueue(game, options.knownPieces)),
          start_(stateOf(game).board.bits()), fill_(*rules_, start_, idsOf(queue_, game.held())),
          placements_(*rules_) {}

    SolveResult run() {
        try {
            tryEachHeight();
        } catch (const Cancelled&) {
            result_.complete = false;
        }
        return std::move(result_);
    }

private:
    void tryEachHeight() {
        const std::optional<QueuedPiece>& held = stateOf(*game_).hold;
        for (rows_ = 1; rows_ <= limits::maxRows && !stopped_; ++rows_) {
            const int demand = FillRules::demand(start_, rows_);
            if (demand > fill_.supply()) break;
            if (fill_.mightCover(demand) && fill_.mightEmpty(start_, rows_))
                explore({start_, rows_, 0, held ? &*held : nullptr}, 0, 1);
        }
    }

    struct Node {
        Stack stack;
        int rows = 0;         ///< Still to be cleared.
        std::size_t next = 0; ///< The place in the queue of the piece in play.
        const QueuedPiece* held = nullptr;
    };

    struct Branch {
        Piece piece;
        bool hold = false;
        int overhangs = 0; ///< Those that it leaves.
    };

    /// Returns whether a clear lies this way, even one that the engine then refused. This node is
    /// `share` of the whole search, and `done` comes before it.
    bool explore(const Node& node, double done, double share) {
        if (node.rows == 0) {
            verifyPlan();
            reportProgress(done); // verifying a plan can take as long as thousands of positions
            return true;
        }
        const std::uint64_t hash = hashOf(node);
        if (deadEnds_.contains(hash)) return false;
        countPosition(done);

        const std::vector<Branch>& branches = branchesOf(node);
        share /= static_cast<double>(std::max<std::size_t>(branches.size(), 1));
        bool found = false;
        for (const Branch& branch : branches) {
            if (stopped_ || plan_.size() > refusedStep_) return true;
            refusedStep_ = noStep;
            plan_.push_back(&branch);
            found |= explore(after(node, branch), done, share);
            plan_.pop_back();
            done += share;
        }
        if (!found) deadEnds_.add(hash);
        return found;
    }

    const std::vector<Branch>& branchesOf(const Node& node) {
        if (plan_.size() == branchesByDepth_.size()) branchesByDepth_.emplace_back();
        std::vector<Branch>& branches = branchesByDepth_[plan_.size()];
        branches.clear();
        if (node.next > queue_.size()) return branches;

        const QueuedPiece* current = known(node.next);
        if (current != nullptr) addBranches(node, *current, false);
        const QueuedPiece* released = node.held != nullptr ? node.held : known(node.next + 1);
        if (released != nullptr && isHoldOfUse(current, *released))
            addBranches(node, *released, true);
        return branches;
    }

    [[nodiscard]] const QueuedPiece* known(std::size_t index) const {
        return index < queue_.size() ? &queue_[index] : nullptr;
    }

    [[nodiscard]] bool isHoldOfUse(const QueuedPiece* current, const QueuedPiece& released) const {
        if (rules_->hold == HoldRule::Off) return false;
        const bool isFirst = plan_.empty();
        if (isFirst && stateOf(*game_).holdUsed) return false;
        if (current == nullptr || !playsAlike(*current, released)) return true;
        // Holding for the same piece brings one that has moved back to the top.
        return isFirst && game_->piece() != spawnOver(stateOf(*game_).board.bits(), released);
    }

    [[nodiscard]] Node after(const Node& node, const Branch& branch) const {
        Node child{node.stack, node.rows, node.next + 1, node.held};
        if (branch.hold) {
            child.held = known(node.next);
            if (node.held == nullptr) ++child.next;
        }
        child.rows -= child.stack.place(*rules_, branch.piece);
        return child;
    }

    /// Tidy stacks come first: they are likelier to clear, and in ways that are easier to play.
    void addBranches(const Node& node, const QueuedPiece& queued, bool hold) {
        findPlacements(node.stack, queued, plan_.empty() && !hold);
        std::vector<Branch>& branches = branchesByDepth_[plan_.size()];
        const std::vector<Shape>& shapes = rules_->pieces[queued.block.piece].states;
        const int ceiling = fill_.ceiling(node.rows);
        for (const Placement& placement : placements_) {
            const Shape& shape = shapes[placement.piece.state];
            if (placement.piece.at.y + shape.low.y + shape.size.y > ceiling) continue;
            Stack stack = node.stack;
            const int rows = node.rows - stack.place(shape, placement.piece.at);
            // A board that empties early was a solution of fewer rows.
            if ((rows > 0 && stack.height() == 0) || !fill_.mightEmpty(stack, rows)) continue;
            const int overhangs = stack.countOverhangs();
            branches.insert(std::ranges::upper_bound(branches, overhangs, {}, &Branch::overhangs),
                            {placement.piece, hold, overhangs});
        }
    }

    void findPlacements(const Stack& stack, const QueuedPiece& queued, bool isInPlay) {
        const SearchOptions search{fall_, false, options_->cancel};
        const PieceId id = queued.block.piece;
        if (isInPlay)
            generator_->generate(stack, originIn(*game_), placements_, search);
        else if (queued.state == rules_->pieces[id].usualState())
            generator_->generate(stack, id, placements_, search);
        else
            generator_->generate(stack, Origin{spawnOver(stack.toBitboard(), queued)}, placements_,
                                 search);
    }

    [[nodiscard]] Piece spawnOver(const Bitboard& stack, const QueuedPiece& queued) const {
        return Movement{*rules_, stack}.spawned(queued.block.piece, queued.state);
    }

    [[nodiscard]] static std::uint64_t hashOf(const Node& node) {
        const std::uint64_t held =
            node.held != nullptr ? 1 + node.held->block.piece * 4U + node.held->state : 0;
        const std::uint64_t rest = (node.next << 24U) | (held << 8U) | node.rows;
        return Random{node.stack.hash(), rest}.next();
    }

    void countPosition(double done) {
        options_->cancel.throwIfCancelled();
        if (++result_.positions > options_->maxPositions) {
            stopped_ = true;
            result_.complete = false;
        }
        if (result_.positions % positionsBetweenReports == 0) reportProgress(done);
    }

    void reportProgress(double done) const {
        if (options_->onProgress) options_->onProgress(rows_, done);
    }

    void verifyPlan() {
        Engine game = *game_;
        Solution solution;
        for (const Branch* branch : plan_) {
            solution.push_back({.hold = branch->hold, .placement = {branch->piece}});
            if (verifyStep(game, solution.back(), options_->cancel)) continue;
            result_.hasUnplayable = true;
            refusedStep_ = solution.size() - 1;
            return;
        }
        // Garbage that was waiting may have risen meanwhile.
        if (stateOf(game).board.bits().stackHeight() > 0) return;
        result_.solutions.push_back(std::move(solution));
        stopped_ = !options_->all;
    }

    static constexpr std::size_t noStep = std::numeric_limits<std::size_t>::max();

    const MoveGenerator* generator_;
    const Ruleset* rules_;
    const Engine* game_;
    const SolveOptions* options_;
    Fall fall_;
    std::vector<QueuedPiece> queue_;
    Stack start_;
    FillRules fill_;
    PlacementList placements_;

    int rows_ = 0;
    std::deque<std::vector<Branch>> branchesByDepth_;
    std::vector<const Branch*> plan_;
    std::size_t refusedStep_ = noStep; ///< The search backs out to try another in its place.
    DeadEnds deadEnds_;
    bool stopped_ = false;
    SolveResult result_;
};

} // namespace

SolveResult findPerfectClears(const MoveGenerator& generator, const Engine& game,
                              const SolveOptions& options) {
    const Engine ready = readyToPlay(game);
    if (ready.over()) return {};
    return ClearSearch{generator, ready, options}.run();
}

} // namespace kickwell
