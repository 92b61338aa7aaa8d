#include "course.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kickwell::bot {
namespace {

constexpr int horizon = 6;
constexpr std::array rivalRanks{0, 2, 6, 15, 35, 70};

/// A line that is so much worse than the best is never a rival, and would only skew the fit.
constexpr Score hopeless = 900;

/// In place of the search's own score for a loss, which would outweigh all other samples.
constexpr Score costOfLoss = 3000;

/// The search seeks out what the weights overrate, so with full trust their errors would grow.
constexpr Score trustPercent = 90;

bool isLoss(const BeamSearch::Node& line, int locks) {
    return line.taken < locks || line.reward < lossScore / 20'000;
}

} // namespace

Course::Course(std::shared_ptr<const Ruleset> rules, const Terms& terms, std::uint64_t seed)
    : rules_(std::move(rules)), terms_(terms), sight_(std::min(rules_->previews + 2, horizon)),
      random_(seed, Stream::rounds) {
    restart();
}

void Course::restart() {
    const std::uint64_t seed = random_.next();
    luck_ = {PieceQueue{*rules_, seed, true, {}}, GarbageQueue{seed}, Random{seed, Stream::rounds}};
    state_ = {.stack = Stack{rules_->board}};
    // With hold full, every line takes one piece for each lock.
    if (rules_->hold != HoldRule::Off) state_.hold = luck_.queue.take(*rules_).block.piece;
}

void Course::setWeights(const Weights& weights) {
    search_.emplace(*rules_, Temperaments{weights, weights, weights, weights},
                    Effort{.nodes = terms_.nodes});
    evaluator_.emplace(*rules_, weights, Conditions{terms_.fall});
    reward_ = pieces_ = losses_ = 0;
}

double Course::rewardForPiece() const {
    return static_cast<double>(reward_) / std::max(1, pieces_);
}

/// Raises the garbage that has risen, and uses up the luck of so many locks. Nothing if it tops
/// out.
std::optional<Situation> Course::situationAt(const SearchState& state, Luck& luck,
                                             int locks) const {
    if (state.stack.height() + state.risen > rules_->board.height) return std::nullopt;
    Situation seen{.stack = Stack{rules_->board},
                   .hold = state.hold,
                   .streak = state.streak,
                   .incoming = state.incoming,
                   .fall = terms_.fall,
                   .garbageRows = state.garbageRows + state.risen};
    for (int y = 0; y < state.stack.height(); ++y)
        seen.stack.setRow(y + state.risen, state.stack.row(y));
    if (state.risen > 0) luck.garbage.receive(state.risen, 0);
    for (int y = state.risen - 1; y >= 0; --y)
        seen.stack.setRow(y, luck.garbage.takeRow(rules_->garbage, rules_->board.width));

    for (int lock = 0; lock < locks; ++lock) {
        seen.queue.push_back(luck.queue.take(*rules_).block.piece);
        const int rows = 1 + luck.attacks.below(largestAttack);
        if (luck.attacks.below(mostGarbage) < terms_.garbage) seen.incoming += rows;
    }
    for (PieceQueue later = luck.queue; std::ssize(seen.queue) < sight_;)
        seen.queue.push_back(later.take(*rules_).block.piece);
    return seen;
}

Score Course::playOn(SearchState state, Luck luck) {
    Score total = 0;
    Score ahead = 0;
    for (int locks = 0; locks < horizon; locks += sight_) {
        const std::optional<Situation> seen = situationAt(state, luck, sight_);
        if (!seen) return -costOfLoss;
        const BeamSearch::Node& line = search_->bestLines(*seen, sight_, 1).front();
        if (isLoss(line, sight_)) return -costOfLoss;
        total += line.reward;
        ahead = line.score - line.reward;
        state = line.state;
    }
    return std::max(-costOfLoss, total + ahead * trustPercent / 100);
}

std::vector<Sample> Course::nextRivals() {
    const int locks = 1 + random_.below(sight_);
    const std::optional<Situation> seen = situationAt(state_, luck_, locks);
    std::vector<BeamSearch::Node> rivals;
    if (seen) {
        const auto lines = search_->bestLines(*seen, locks, rivalRanks.back() + 1);
        for (const int rank : rivalRanks)
            if (rank < std::ssize(lines) && !isLoss(lines[rank], locks) &&
                lines[rank].score > lines.front().score - hopeless)
                rivals.push_back(lines[rank]);
    }
    if (!seen || rivals.empty()) {
        ++losses_;
        restart();
        return {};
    }

    std::vector<Sample> samples;
    for (BeamSearch::Node& rival : rivals) {
        const Score found = playOn(rival.state, luck_);
        samples.push_back({evaluator_->featuresOf(rival.state, {seen->queue, locks}),
                           rival.score - rival.reward, found});
        rival.score = rival.reward + found;
    }
    const BeamSearch::Node& best = *std::ranges::max_element(rivals, {}, &BeamSearch::Node::score);
    state_ = best.state;
    reward_ += best.reward;
    pieces_ += locks;
    return samples;
}

} // namespace kickwell::bot
