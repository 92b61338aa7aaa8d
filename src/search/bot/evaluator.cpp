#include "search/bot/evaluator.hpp"

#include "engine/verdicts.hpp"

#include <algorithm>
#include <cstdlib>

namespace kickwell::bot {
namespace {

constexpr int percent = 100;

/// A stack that ends the game unless the next piece misses it, or the garbage is late.
constexpr Score dangerScore = lossScore / 10'000;

/// Progress also counts for one part in so many at each lock, so that sooner is better.
constexpr int haste = 8;

bool canSpin(const PieceType& type) {
    const Shape& shape = type.states.front();
    return type.immobileSpin != Spin::None || !shape.frontCorners.empty() ||
           !shape.backCorners.empty();
}

bool paysForChains(const Ruleset& rules) {
    return rules.attack.surge || rules.attack.chainThousandths.earned(limits::maxPoints) > 0;
}

} // namespace

Evaluator::Evaluator(const Ruleset& rules, const Weights& weights, Ticks now,
                     const Demands* demands)
    : rules_(&rules), weights_(weights), payoffs_(rules, weights, demands), slots_(rules, payoffs_),
      caresForSpins_(std::ranges::any_of(rules.pieces, canSpin)), chainsPay_(paysForChains(rules)),
      now_(now), spawnRow_(rules.board.height), spawnLeft_(rules.board.width - 1) {
    for (const PieceType& type : rules.pieces) {
        const Shape& shape = type.states[type.usualState()];
        const Point low = shape.spawn + shape.low;
        spawnRow_ = std::min(spawnRow_, low.y);
        spawnLeft_ = std::min(spawnLeft_, low.x);
        spawnRight_ = std::max(spawnRight_, low.x + shape.size.x - 1);
    }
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
            .now = now_};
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

/// What a chain has in store: the surge that breaking it will send, and what its length adds to
/// the next clear. A chain too short to surge has its share of the first surge.
Score Evaluator::chainOf(const Streak& streak) const {
    const auto resultOf = [this](int lines, int chain) {
        Streak trial{.backToBack = true, .chain = chain};
        return reward(*rules_, {.lines = lines, .now = now_}, trial);
    };
    const int lines = rules_->backToBack.value_or(BackToBackRule{}).lines;
    Score score =
        Score{weights_.attack} * (resultOf(lines, streak.chain).attack - resultOf(lines, 0).attack);
    if (const std::optional<SurgeRule>& surge = rules_->attack.surge) {
        const int ripe = std::max(streak.chain, surge->from);
        score += Score{weights_.attack} * resultOf(1, ripe).surge * streak.chain / ripe;
    }
    return score * weights_.chainPercent / percent;
}

bool Evaluator::isInDanger(const SearchState& state) const {
    const int height = state.stack.height() + state.risen;
    if (height >= rules_->board.height && topsOut(*rules_, height)) return true;
    const Stack::Row columns = (Stack::Row{2} << spawnRight_) - (Stack::Row{1} << spawnLeft_);
    for (int y = std::max(0, spawnRow_ - state.risen); y < state.stack.height(); ++y)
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
        TrialLock trial{piece.id, choice.hold, clearOf(state, lines, spin), state.streak, cleared};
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
    return risk ? score + *risk : lossScore;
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

Score Evaluator::evaluate(const SearchState& state, Fall fall) {
    surface_.measure(state.stack);
    Score score = danger(state.incoming + state.risen);
    if (state.streak.backToBack) score += weights_.backToBack;
    if (state.streak.chain > 0 && chainsPay_) score += chainOf(state.streak);
    if (state.objective) score += progressOf(*state.objective);
    if (state.hold && payoffs_.isSpinner(*state.hold)) score += weights_.heldSpinner;
    score += fall == Fall::Instant ? climbs() : edges();

    if (const auto slot = weights_.slotPercent > 0 ? slots_.best(surface_) : std::nullopt) {
        const Score pay = slot->lines > 0 ? payoffs_.of(slot->lines, slot->placement.spin) : 0;
        score += weights_.slot + pay * weights_.slotPercent / percent;
        // A slot that is ready is no flaw in the stack: judge what its spin will leave.
        if (slot->lines >= 2 && !payoffs_.isPunished(slot->lines, slot->placement.spin)) {
            Stack after = state.stack;
            after.place(*rules_, slot->placement.piece);
            surface_.measure(after);
        }
    }
    return score + outline() + holes();
}

Score Evaluator::danger(int garbage) const {
    const int height = surface_.height + garbage;
    const int room = std::min(spawnRow_ + 1, rules_->board.height);
    return Score{weights_.height} * height +
           Score{weights_.upperHalf} * std::max(0, height - room / 2) +
           Score{weights_.upperQuarter} * std::max(0, height - room * 3 / 4);
}

Score Evaluator::outline() const {
    const auto& heights = surface_.heights;
    const int width = surface_.width;
    const int well = static_cast<int>(std::min_element(heights.begin(), heights.begin() + width) -
                                      heights.begin());
    const bool keepsWell = weights_.wellPercent > 0;

    const int block = rules_->scale;

    int bumps = 0;
    int squares = 0;
    int pits = 0;
    int previous = -1;
    for (int x = 0; x < width; ++x) {
        if (x == well && keepsWell) continue;
        const int step = previous < 0 ? 0 : std::abs(heights[x] - previous);
        bumps += step;
        squares += step * step;
        previous = heights[x];
        const int left = x >= block ? heights[x - block] : limits::maxRows;
        const int right = x + block < width ? heights[x + block] : limits::maxRows;
        const int depth = std::max(0, std::min(left, right) - heights[x]);
        pits += depth * (depth - 1) / 2;
    }

    const int bestLines = payoffs_.bestLines();
    const Surface::Row allButWell = ((Surface::Row{1} << width) - 1) ^ (Surface::Row{1} << well);
    int ready = 0;
    while (ready < bestLines && surface_.rows[heights[well] + ready] == allButWell) ++ready;
    const Score wellScore =
        payoffs_.of(bestLines, Spin::None) * ready * weights_.wellPercent / (bestLines * percent);
    return wellScore + Score{weights_.bump} * bumps + Score{weights_.bumpSquared} * squares +
           Score{weights_.pit} * pits;
}

Score Evaluator::holes() const {
    return Score{weights_.cavity} * surface_.cavities +
           Score{weights_.overhang} * surface_.overhangs +
           Score{weights_.holedRow} * surface_.holedRows + Score{weights_.cover} * surface_.cover;
}

Score Evaluator::edges() const {
    return Score{weights_.edge} * (surface_.heights.front() + surface_.heights[surface_.width - 1]);
}

/// The steps up on the way from where pieces appear to either wall, which a piece that is already
/// on the ground cannot take.
Score Evaluator::climbs() const {
    const auto& heights = surface_.heights;
    const int middle = (spawnLeft_ + spawnRight_) / 2;
    int rows = 0;
    for (int x = middle; x > 0; --x) rows += std::max(0, heights[x - 1] - heights[x]);
    for (int x = middle; x + 1 < surface_.width; ++x)
        rows += std::max(0, heights[x + 1] - heights[x]);
    return Score{weights_.climb} * rows;
}

} // namespace kickwell::bot
