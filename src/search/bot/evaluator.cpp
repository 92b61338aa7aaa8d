#include "search/bot/evaluator.hpp"

#include <algorithm>
#include <cstdlib>

namespace kickwell::bot {
namespace {

constexpr int percent = 100;

/// A stack in the way of new pieces. The next one may yet be small enough, or the garbage late.
constexpr Worth burial = ruin / 10'000;

bool canSpin(const PieceType& type) {
    const Shape& shape = type.states.front();
    return type.immobileSpin != Spin::None || !shape.frontCorners.empty() ||
           !shape.backCorners.empty();
}

} // namespace

Evaluator::Evaluator(const Ruleset& rules, const Weights& weights)
    : rules_(&rules), weights_(weights), payoffs_(rules, weights), slots_(rules, payoffs_),
      caresForSpins_(std::ranges::any_of(rules.pieces, canSpin)), spawnRow_(rules.board.height),
      spawnLeft_(rules.board.width - 1) {
    for (const PieceType& type : rules.pieces) {
        const Shape& shape = type.states[type.usualState()];
        const Point low = shape.spawn + shape.low;
        spawnRow_ = std::min(spawnRow_, low.y);
        spawnLeft_ = std::min(spawnLeft_, low.x);
        spawnRight_ = std::max(spawnRight_, low.x + shape.size.x - 1);
    }
}

bool Evaluator::endsGame(const Stack& stack, const Piece& piece, int lines) const {
    const TopOutRules& topOut = rules_->topOut;
    const int visible = rules_->board.height;
    if (stack.height() < visible) return false;
    const Shape& shape = rules_->shapeOf(piece);
    const int bottom = piece.at.y + shape.low.y;
    const int top = bottom + shape.size.y - 1 - lines;
    return topOut.topRow || (topOut.lockOut == TopOutRules::LockOut::Whole && bottom >= visible) ||
           (topOut.lockOut == TopOutRules::LockOut::Partial && top >= visible);
}

Worth Evaluator::settle(Outlook& outlook, int lines, Spin spin) const {
    if (lines == 0) {
        // A spin that clears nothing is not worth the hole that it leaves, whatever it scores.
        outlook.streak = {.backToBack = outlook.streak.backToBack};
        return 0;
    }
    const Clear clear{.lines = lines,
                      .spin = spin,
                      .perfect = outlook.stack.height() + outlook.risen == 0,
                      .level = payoffs_.level(),
                      .levelAfter = payoffs_.level()};
    const LockResult result = reward(*rules_, clear, outlook.streak);
    if (rules_->garbage.cancel) outlook.incoming = std::max(0, outlook.incoming - result.attack);
    const bool burns = rules_->backToBack && !outlook.streak.backToBack;
    return payoffs_.earned(result) + Worth{weights_.line} * lines + (burns ? weights_.burn : 0);
}

void Evaluator::raiseGarbage(Outlook& outlook, int lines) const {
    const GarbageRules& garbage = rules_->garbage;
    if (lines > 0 && garbage.heldByClear) return;
    const int rows = std::min(outlook.incoming, garbage.maxPerLock.value_or(outlook.incoming));
    outlook.incoming -= rows;
    outlook.risen += rows;
}

bool Evaluator::blocksSpawn(const Outlook& outlook) const {
    const Stack::Row columns = (Stack::Row{2} << spawnRight_) - (Stack::Row{1} << spawnLeft_);
    for (int y = std::max(0, spawnRow_ - outlook.risen); y < outlook.stack.height(); ++y)
        if ((outlook.stack.row(y) & columns) != 0) return true;
    return false;
}

Worth Evaluator::lock(Outlook& outlook, const Placement& placement) const {
    const int lines = outlook.stack.place(*rules_, placement.piece);
    if (endsGame(outlook.stack, placement.piece, lines)) return ruin;

    const Shape& shape = rules_->shapeOf(placement.piece);
    const int halfRowsUp = 2 * (placement.piece.at.y + shape.low.y) + shape.size.y - 1;
    Worth worth = settle(outlook, lines, placement.spin) + Worth{weights_.landing} * halfRowsUp / 2;
    if (payoffs_.isSpinner(placement.piece.id) &&
        payoffs_.of(lines, placement.spin) < payoffs_.of(1, Spin::Full))
        worth += weights_.wastedSpinner;
    raiseGarbage(outlook, lines);
    return blocksSpawn(outlook) ? worth + burial : worth;
}

Worth Evaluator::promise(const Outlook& outlook, Fall fall) {
    surface_.measure(outlook.stack);
    Worth worth = danger(outlook.incoming + outlook.risen);
    if (outlook.streak.backToBack) worth += weights_.backToBack;
    if (outlook.hold && payoffs_.isSpinner(*outlook.hold)) worth += weights_.heldSpinner;
    worth += fall == Fall::Instant ? climbs() : edges();

    if (const auto slot = weights_.slotPercent > 0 ? slots_.best(surface_) : std::nullopt) {
        const Worth pay = slot->lines > 0 ? payoffs_.of(slot->lines, slot->placement.spin) : 0;
        worth += weights_.slot + pay * weights_.slotPercent / percent;
        // A slot that is ready is no flaw in the stack: judge what its spin will leave.
        if (slot->lines >= 2) {
            Stack after = outlook.stack;
            after.place(*rules_, slot->placement.piece);
            surface_.measure(after);
        }
    }
    return worth + outline() + holes();
}

Worth Evaluator::danger(int garbage) const {
    const int height = surface_.height + garbage;
    const int room = std::min(spawnRow_ + 1, rules_->board.height);
    return Worth{weights_.height} * height +
           Worth{weights_.upperHalf} * std::max(0, height - room / 2) +
           Worth{weights_.upperQuarter} * std::max(0, height - room * 3 / 4);
}

Worth Evaluator::outline() const {
    const auto& heights = surface_.heights;
    const int width = surface_.width;
    const int well = static_cast<int>(std::min_element(heights.begin(), heights.begin() + width) -
                                      heights.begin());
    const bool keepsWell = weights_.wellPercent > 0;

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
        const int left = x > 0 ? heights[x - 1] : limits::maxRows;
        const int right = x + 1 < width ? heights[x + 1] : limits::maxRows;
        const int depth = std::max(0, std::min(left, right) - heights[x]);
        pits += depth * (depth - 1) / 2;
    }

    const int bestLines = payoffs_.bestLines();
    const Surface::Row allButWell = ((Surface::Row{1} << width) - 1) ^ (Surface::Row{1} << well);
    int ready = 0;
    while (ready < bestLines && surface_.rows[heights[well] + ready] == allButWell) ++ready;
    const Worth wellWorth =
        payoffs_.of(bestLines, Spin::None) * ready * weights_.wellPercent / (bestLines * percent);
    return wellWorth + Worth{weights_.bump} * bumps + Worth{weights_.bumpSquared} * squares +
           Worth{weights_.pit} * pits;
}

Worth Evaluator::holes() const {
    return Worth{weights_.cavity} * surface_.cavities +
           Worth{weights_.overhang} * surface_.overhangs +
           Worth{weights_.holedRow} * surface_.holedRows + Worth{weights_.cover} * surface_.cover;
}

Worth Evaluator::edges() const {
    return Worth{weights_.edge} * (surface_.heights.front() + surface_.heights[surface_.width - 1]);
}

/// The steps up on the way from where pieces appear to either wall, which a piece that is already
/// on the ground cannot take.
Worth Evaluator::climbs() const {
    const auto& heights = surface_.heights;
    const int middle = (spawnLeft_ + spawnRight_) / 2;
    int rows = 0;
    for (int x = middle; x > 0; --x) rows += std::max(0, heights[x - 1] - heights[x]);
    for (int x = middle; x + 1 < surface_.width; ++x)
        rows += std::max(0, heights[x + 1] - heights[x]);
    return Worth{weights_.climb} * rows;
}

} // namespace kickwell::bot
