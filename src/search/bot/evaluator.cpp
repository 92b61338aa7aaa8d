#include "search/bot/evaluator.hpp"

#include "engine/verdicts.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::bot {
namespace {

constexpr int percent = 100;

/// A stack that ends the game unless the next piece misses it, or the garbage is late.
constexpr Score dangerScore = lossScore / 10'000;

/// Progress also counts for one part in so many at each lock, so that sooner is better.
constexpr int haste = 8;

template <std::size_t... Index>
Score weightedSum(const std::array<Score, weightKeys.size()>& weights, const Features& features,
                  std::index_sequence<Index...> /*all*/) {
    return (... + (weights[Index] * (features.*weightKeys[Index].member)));
}

} // namespace

Evaluator::Evaluator(const Ruleset& rules, const Weights& weights, const Conditions& conditions)
    : rules_(&rules), weights_(weights), conditions_(conditions),
      payoffs_(rules, weights, conditions.demands), spawn_(rules),
      meter_(rules, weights, payoffs_, conditions),
      caresForSpins_(std::ranges::any_of(rules.pieces, canSpin)) {
    std::ranges::transform(weightKeys, hundredths_.begin(), [&](const WeightKey& key) {
        return Score{weights.*key.member} * percent / key.parts;
    });
}

RowSet Evaluator::rowsFilledBy(const Stack& stack, const Piece& piece) const {
    const Shape& shape = rules_->shapeOf(piece);
    const Point low = piece.at + shape.low;
    RowSet cleared;
    for (int y = 0; y < shape.size.y; ++y)
        cleared[low.y + y] =
            (stack.row(low.y + y) | (Stack::Row{shape.rows[y]} << low.x)) == stack.fullRow();
    return cleared;
}

bool Evaluator::isBlockedOut(const Stack& stack, PieceId id) const {
    const PieceType& type = rules_->pieces[id];
    const std::uint8_t state = type.usualState();
    return blocksOut(*rules_, stack, {id, state, type.states[state].spawn});
}

Clear Evaluator::clearOf(const SearchState& state, int lines, Spin spin) const {
    return {.lines = lines,
            .spin = spin,
            .perfect = lines > 0 && state.stack.height() + state.risen == 0,
            .level = payoffs_.level(),
            .levelAfter = payoffs_.level(),
            .now = conditions_.now};
}

Score Evaluator::settle(SearchState& state, const Clear& clear) const {
    const LockResult result = reward(*rules_, clear, state.streak);
    if (state.incoming > 0)
        state.incoming -= cancelledRows(
            rules_->garbage, result.attack * (state.openerPieces > 0 ? 2 : 1), state.incoming);
    const bool burns = rules_->backToBack && !state.streak.backToBack;
    return payoffs_.scoreOf(result) + Score{weights_.line} * clear.lines +
           (burns ? weights_.burn : 0);
}

Score Evaluator::progressOf(const Objective& objective) const {
    return weights_.goal * objective.standing().progress / Objective::step;
}

Score Evaluator::pursue(SearchState& state, const TrialLock& lock) const {
    state.objective = state.objective->after(lock, state.stack);
    const Objective::Standing& standing = state.objective->standing();
    state.incoming += standing.garbage;
    state.risen += standing.risen;
    if (standing.verdict == Objective::Verdict::Won) return -lossScore;
    if (standing.verdict == Objective::Verdict::Lost) return lossScore;
    return progressOf(*state.objective) / haste;
}

/// It grows with the fourth power of the height, much as the chance of losing does.
Score Evaluator::perilOf(const SearchState& state) const {
    constexpr Score whole = 64;
    const int height = state.stack.height() + state.risen + state.incoming + conditions_.lostRows;
    const Score share = std::min(height, spawn_.room) * static_cast<int>(whole) / spawn_.room;
    return weights_.peril * share * share * share * share / (whole * whole * whole * whole);
}

bool Evaluator::isInDanger(const SearchState& state) const {
    const int height = state.stack.height() + state.risen;
    if (height >= rules_->board.height && topsOut(*rules_, height)) return true;
    const Stack::Row columns = (Stack::Row{2} << spawn_.right) - (Stack::Row{1} << spawn_.left);
    for (int y = std::max(0, spawn_.row - state.risen); y < state.stack.height(); ++y)
        if ((state.stack.row(y) & columns) != 0) return true;
    return false;
}

Score Evaluator::lock(SearchState& state, const Choice& choice, std::optional<PieceId> next) const {
    const auto& [piece, spin] = choice.placement;
    const Shape& shape = rules_->shapeOf(piece);
    const int bottom = piece.at.y + shape.low.y;
    // Nearly every lock is far below the top, and need not ask.
    const bool isHigh =
        std::max(bottom + shape.size.y, state.stack.height()) >= rules_->board.height;
    const bool touchesGarbage = bottom < state.garbageRows;
    const RowSet cleared =
        isHigh || touchesGarbage || state.objective ? rowsFilledBy(state.stack, piece) : RowSet{};
    const int lines = rules_->linesOf(state.stack.place(shape, piece.at));
    if (isHigh && (locksOut(*rules_, piece, cleared) || topsOut(*rules_, state.stack.height())))
        return lossScore;

    const int halfRowsUp = 2 * bottom + shape.size.y - 1;
    Score score = Score{weights_.landing} * halfRowsUp / 2;
    if (lines > 0 || state.objective) {
        const int dug = touchesGarbage ? countBelow(cleared, state.garbageRows) : 0;
        state.garbageRows -= dug;
        TrialLock trial{piece, choice.hold, clearOf(state, lines, spin), state.streak, cleared};
        trial.clear.removesGarbage = dug > 0;
        // A spin that clears nothing is not worth the hole that it leaves, whatever it scores.
        if (lines > 0) score += settle(state, trial.clear);
        if (state.objective) score += pursue(state, trial);
        if (state.verdict() != Objective::Verdict::Open) return score;
    }
    if (lines == 0) state.streak.endCombo();
    --state.openerPieces;
    if (payoffs_.isSpinner(piece.id) && payoffs_.of(lines, spin) < payoffs_.leastSpin())
        score += weights_.wastedSpinner;
    const std::optional<Score> risk = awaitNextPiece(state, lines, next);
    return risk ? score + *risk + perilOf(state) : lossScore;
}

/// Lets garbage rise. Returns the score of the danger that is left, or nothing if the game is over.
std::optional<Score> Evaluator::awaitNextPiece(SearchState& state, int lines,
                                               std::optional<PieceId> next) const {
    if (state.incoming > 0) {
        const int rows = risingRows(rules_->garbage, lines, state.incoming);
        state.incoming -= rows;
        state.risen += rows;
    }
    if (!isInDanger(state)) return 0;
    const bool isClutch = rules_->topOut.clutch && lines > 0;
    if (next && !isClutch && isBlockedOut(state.stack, *next)) return std::nullopt;
    return dangerScore;
}

Score Evaluator::evaluate(const SearchState& state, const Deal& deal) {
    const Score sum = weightedSum(hundredths_, meter_.measure(state, deal),
                                  std::make_index_sequence<weightKeys.size()>{});
    return sum / percent + (state.objective ? progressOf(*state.objective) : 0);
}

} // namespace kickwell::bot
