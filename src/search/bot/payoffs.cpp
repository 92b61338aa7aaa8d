#include "search/bot/payoffs.hpp"

#include <algorithm>

namespace kickwell::bot {
namespace {

/// No lock counts as more than this many of the biggest plain clear.
constexpr std::int64_t mostClearsInALock = 64;

int tallestStateOf(const PieceType& type) {
    return std::ranges::max(type.states, {}, [](const Shape& shape) { return shape.size.y; })
        .size.y;
}

Spin bestSpinOf(const PieceType& type) {
    const Shape& shape = type.states.front();
    const bool hasCorners = !shape.frontCorners.empty() || !shape.backCorners.empty();
    return hasCorners ? Spin::Full : type.immobileSpin;
}

} // namespace

bool canSpin(const PieceType& type) { return bestSpinOf(type) != Spin::None; }

Payoffs::Payoffs(const Ruleset& rules, const Weights& weights, const Demands* demands)
    : attackWeight_(weights.attack), pointsWeight_(weights.points),
      level_(std::max(1, rules.firstLevel())) {
    int tallest = 1;
    for (const PieceType& type : rules.pieces)
        tallest = std::max(tallest, rules.linesOf(tallestStateOf(type)));
    for (int lines = 1; lines <= tallest; ++lines)
        bestPoints_ = std::max(bestPoints_, resultOf(rules, lines, Spin::None).points);
    for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full})
        for (int lines = 0; lines <= limits::maxShapeSize; ++lines)
            clears_[indexOf(spin)][lines] = scoreOf(resultOf(rules, lines, spin));
    if (demands != nullptr) heed(*demands, weights.goal);
    for (int lines = 2; lines <= tallest; ++lines)
        if (of(lines, Spin::None) * bestLines_ > of(bestLines_, Spin::None) * lines)
            bestLines_ = lines;
    for (std::size_t id = 0; id < rules.pieces.size(); ++id)
        longPieces_[id] =
            bestLines_ > 1 && rules.linesOf(tallestStateOf(rules.pieces[id])) >= bestLines_;
    findSpinners(rules);
}

LockResult Payoffs::resultOf(const Ruleset& rules, int lines, Spin spin) const {
    Streak none;
    return reward(rules, {.lines = lines, .spin = spin, .level = level_, .levelAfter = level_},
                  none);
}

Score Payoffs::scoreOf(const LockResult& result) const {
    const std::int64_t points = std::min(result.points, bestPoints_ * mostClearsInALock);
    return Score{attackWeight_} * result.attack + pointsWeight_ * points / bestPoints_;
}

void Payoffs::heed(const Demands& demands, int goalWeight) {
    for (std::size_t spin = 0; spin < clears_.size(); ++spin)
        for (std::size_t lines = 1; lines < clears_[spin].size(); ++lines) {
            const std::optional<int>& progress = demands.clears[spin][lines];
            Score& score = clears_[spin][lines];
            punished_[spin][lines] = !progress;
            score = progress ? score + Score{goalWeight} * *progress / Objective::step : 0;
        }
}

void Payoffs::findSpinners(const Ruleset& rules) {
    Score bestGain = 1;
    for (std::size_t id = 0; id < rules.pieces.size(); ++id) {
        const PieceType& type = rules.pieces[id];
        // Two lines are the fair measure: few spins clear more, and every piece is judged alike.
        const Score gain = of(2, bestSpinOf(type)) - of(2, Spin::None);
        if (gain < bestGain) continue;
        if (gain > bestGain) spinners_.reset();
        bestGain = gain;
        spinners_.set(id);
    }
}

} // namespace kickwell::bot
