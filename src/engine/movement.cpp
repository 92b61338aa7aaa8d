#include "engine/movement.hpp"

#include <algorithm>

namespace kickwell {

Speed slideFallSpeed(const Ruleset& rules) {
    constexpr int twentyG = 20;
    const Speed rows = std::min(twentyG, rules.board.height) * oneRow;
    const Ratio frames = rules.clock.framesPerSecond;
    const Ratio ticks = rules.clock.ticksPerSecond;
    const std::int64_t framesPart = frames.numerator * ticks.denominator;
    const std::int64_t ticksPart = frames.denominator * ticks.numerator;
    return framesPart >= ticksPart ? rows : std::max<Speed>(1, scaled(rows, framesPart, ticksPart));
}

Piece Movement::dropped(Piece piece, int rows) const {
    for (; rows > 0 && !isGrounded(piece); --rows) piece = piece.movedBy(oneDown);
    return piece;
}

Piece Movement::spawned(PieceId id, std::uint8_t state) const {
    return sunk({id, state, rules_->pieces[id].states[state].spawn});
}

Piece Movement::sunk(const Piece& piece) const {
    return rules_->spawn.drop && fits(piece) ? dropped(piece, 1) : piece;
}

Piece Movement::turnedInPlace(const Piece& piece, Turn turn) const {
    const Piece turned{piece.id, rules_->typeOf(piece).stateAfter(piece.state, turn), piece.at};
    return turned.movedBy(rules_->shapeOf(turned).drift - rules_->shapeOf(piece).drift);
}

Piece Movement::kicked(const Piece& piece, Turn turn, const Kick& kick) const {
    return {piece.id, rules_->typeOf(piece).stateAfter(piece.state, turn), piece.at + kick.offset};
}

KickVerdict Movement::judge(const Piece& piece, Turn turn, const Kick& kick,
                            KickBudget budget) const {
    if (kick.rises && !budget.mayRise) return KickVerdict::UsedUp;
    if (kick.limit > 0 && budget.limitedUsed >= kick.limit) return KickVerdict::UsedUp;
    if (kick.whenGrounded && !isGrounded(piece)) return KickVerdict::NotGrounded;
    if (kick.whenTouching && fits(piece.movedBy(oneLeft)) && fits(piece.movedBy(oneRight)))
        return KickVerdict::NotTouching;
    if (kick.whenCenterFree && isCenterBlocked(turnedInPlace(piece, turn)))
        return KickVerdict::CenterBlocked;
    return fits(kicked(piece, turn, kick)) ? KickVerdict::Fits : KickVerdict::Blocked;
}

std::optional<Kicked> Movement::tryTurn(const Piece& piece, Turn turn, KickBudget budget) const {
    if (!rules_->allows(turn)) return std::nullopt;
    for (const Kick& kick : rules_->typeOf(piece).testsOf(piece.state, turn))
        if (judge(piece, turn, kick, budget) == KickVerdict::Fits)
            return Kicked{kicked(piece, turn, kick), &kick};
    return std::nullopt;
}

Spin Movement::spinOf(const Kicked& turned) const {
    if (const Spin spin = cornerSpinOf(turned); spin != Spin::None) return spin;
    const Spin immobileSpin = rules_->typeOf(turned.piece).immobileSpin;
    if (immobileSpin == Spin::None) return Spin::None;
    const bool canMove =
        std::ranges::any_of(std::array{oneLeft, oneRight, oneUp, oneDown},
                            [&](Point way) { return fits(turned.piece.movedBy(way)); });
    return canMove ? Spin::None : immobileSpin;
}

bool Movement::isCenterBlocked(const Piece& turned) const {
    const Shape& shape = rules_->shapeOf(turned);
    const auto firstBlocked = std::ranges::find_if(
        shape.cells, [&](Point cell) { return stack_->isFilled(turned.at + cell); });
    return firstBlocked != shape.cells.end() && firstBlocked->x == shape.gridSize.x / 2;
}

Spin Movement::cornerSpinOf(const Kicked& turned) const {
    const Shape& shape = rules_->shapeOf(turned.piece);
    const auto isFilled = [&](Point corner) { return stack_->isFilled(turned.piece.at + corner); };
    const auto front = std::ranges::count_if(shape.frontCorners, isFilled);
    const auto back = std::ranges::count_if(shape.backCorners, isFilled);
    if (front + back < rules_->typeOf(turned.piece).cornersForSpin) return Spin::None;
    return front == std::ssize(shape.frontCorners) || turned.kick->makesSpinFull ? Spin::Full
                                                                                 : Spin::Mini;
}

} // namespace kickwell
