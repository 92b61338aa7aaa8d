#include "search/solver/order_search.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// The same for pieces that play alike, and 0 for none.
std::uint64_t codeOf(const QueuedPiece* queued) {
    return queued != nullptr ? 1 + queued->block.piece * 4U + queued->state : 0;
}

} // namespace

void OrderSearch::run(const Stack& stack, int rows, const Deal& deal, const Listener& listener) {
    deal_ = &deal;
    listener_ = &listener;
    verdict_ = {};
    plan_.clear();
    restHashes_.assign(deal.queue.size() + 3, 0);
    restHashes_[deal.queue.size()] = 1;
    for (std::size_t place = deal.queue.size(); place-- > 0;)
        restHashes_[place] = Random{restHashes_[place + 1], codeOf(known(place))}.next();
    explore({stack, rows, 0, deal.held ? &*deal.held : nullptr}, 0, 1);
}

/// Returns whether a clear lies this way, even one that was then refused. This node is `share` of
/// the whole search, and `done` comes before it.
bool OrderSearch::explore(const Node& node, double done, double share) {
    if (node.rows == 0) {
        verdict_ = listener_->onPlan(plan_);
        return true;
    }
    const std::uint64_t hash = hashOf(node);
    if (deadEnds_.contains(hash)) return false;
    reach_.cancel.throwIfCancelled();
    if (!listener_->onPosition(done)) verdict_.endsSearch = true;

    const std::vector<Branch>& branches = branchesOf(node);
    share /= static_cast<double>(std::max<std::size_t>(branches.size(), 1));
    bool found = false;
    for (const Branch& branch : branches) {
        if (verdict_.endsSearch || verdict_.refusedStep.value_or(plan_.size()) < plan_.size())
            return true;
        verdict_ = {};
        plan_.push_back(branch.step);
        found |= explore(after(node, branch.step), done, share);
        plan_.pop_back();
        done += share;
    }
    // The first piece may have fewer choices than a later one would on the same stack.
    if (!found && !plan_.empty()) deadEnds_.add(hash);
    return found;
}

const std::vector<OrderSearch::Branch>& OrderSearch::branchesOf(const Node& node) {
    if (plan_.size() == branchesByDepth_.size()) branchesByDepth_.emplace_back();
    std::vector<Branch>& branches = branchesByDepth_[plan_.size()];
    branches.clear();
    if (node.next > deal_->queue.size()) return branches;

    const QueuedPiece* current = known(node.next);
    if (current != nullptr) addBranches(node, *current, false);
    const QueuedPiece* released = node.held != nullptr ? node.held : known(node.next + 1);
    if (released != nullptr && isHoldOfUse(current, *released)) addBranches(node, *released, true);
    return branches;
}

const QueuedPiece* OrderSearch::known(std::size_t index) const {
    return index < deal_->queue.size() ? &deal_->queue[index] : nullptr;
}

bool OrderSearch::isHoldOfUse(const QueuedPiece* current, const QueuedPiece& released) const {
    const bool isFirst = plan_.empty();
    if (reach_.hold == HoldUse::Never || (isFirst && reach_.hold == HoldUse::AfterFirstPiece))
        return false;
    // Holding for the same piece brings one that has moved back to the top.
    return codeOf(current) != codeOf(&released) || (isFirst && deal_->inPlay);
}

OrderSearch::Node OrderSearch::after(const Node& node, const PlannedPiece& step) const {
    Node child{node.stack, node.rows, node.next + 1, node.held};
    if (step.hold) {
        child.held = known(node.next);
        if (node.held == nullptr) ++child.next;
    }
    child.rows -= child.stack.place(reach_.rules(), step.piece);
    return child;
}

/// Tidy stacks come first: they are likelier to clear, and in ways that are easier to play.
void OrderSearch::addBranches(const Node& node, const QueuedPiece& queued, bool hold) {
    findPlacements(node.stack, queued, plan_.empty() && !hold);
    std::vector<Branch>& branches = branchesByDepth_[plan_.size()];
    const std::vector<Shape>& shapes = reach_.rules().pieces[queued.block.piece].states;
    const int ceiling = fill_.ceiling(node.rows);
    for (const Placement& placement : placements_) {
        const Shape& shape = shapes[placement.piece.state];
        if (placement.piece.at.y + shape.low.y + shape.size.y > ceiling) continue;
        Stack stack = node.stack;
        const int rows = node.rows - stack.place(shape, placement.piece.at);
        if (fill_.endsEarly(stack, rows) || !fill_.mightEmpty(stack, rows) ||
            !reach_.allows(node.stack, placement.piece))
            continue;
        const int overhangs = stack.countOverhangs();
        branches.insert(std::ranges::upper_bound(branches, overhangs, {}, &Branch::overhangs),
                        {{placement.piece, hold}, overhangs});
    }
}

void OrderSearch::findPlacements(const Stack& stack, const QueuedPiece& queued, bool isFirst) {
    const MoveGenerator& generator = *reach_.generator;
    const PieceId id = queued.block.piece;
    if (isFirst && deal_->inPlay) {
        generator.generate(stack, *deal_->inPlay, placements_, reach_.searchOptions());
    } else if (queued.state == reach_.rules().pieces[id].usualState()) {
        generator.generate(stack, id, placements_, reach_.searchOptions());
    } else {
        const Bitboard board = stack.toBitboard();
        generator.generate(stack, Origin{Movement{reach_.rules(), board}.spawned(id, queued.state)},
                           placements_, reach_.searchOptions());
    }
}

std::uint64_t OrderSearch::hashOf(const Node& node) const {
    const std::uint64_t rest =
        restHashes_[node.next] + ((codeOf(node.held) << 16U) | (node.rows << 8U));
    return Random{node.stack.hash(), rest}.next();
}

} // namespace kickwell
