#include "app/ui/well_view.hpp"

#include "app/ui/callouts.hpp"
#include "engine/editor.hpp"

#include <algorithm>
#include <utility>

// How a `WellView` follows a game. well_view.cpp draws it.
namespace kickwell::app {
namespace {

// As shares of a hard drop's push.
constexpr float wallPush = 0.5F;
constexpr float garbagePush = -1;
constexpr float pushOfLine = 0.2F;

constexpr Seconds restBetweenBands{2};

ShownClear rubbleOf(const Board& stack, Time now, bool isBright) {
    ShownClear rubble{.start = now, .isBright = isBright};
    for (int y = 0; y < stack.bits().stackHeight(); ++y)
        for (int x = 0; x < stack.bits().width(); ++x)
            if (stack.at({x, y})) rubble.cells.push_back({{x, y}, Block{}});
    return rubble;
}

} // namespace

void WellView::notice(std::span<const Event> events, const Engine& engine, Time now) {
    for (const Event& event : events) noticeEvent(event, engine, now);
    if (events.empty() && wasSeenInPlay_)
        piece_ = engine.piece();
    else
        follow(engine);
}

void WellView::follow(const Engine& engine) {
    const EngineState& state = stateOf(engine);
    stack_ = state.board;
    piece_ = engine.piece();
    tint_ = state.active.dealt.block.tint;
    stage_ = stageOf(engine, sectionLevels_);
}

void WellView::noticeEvent(const Event& event, const Engine& engine, Time now) {
    const Ruleset& rules = engine.rules();
    switch (event.kind) {
    case EventKind::Shifted: noticeShift(event, rules, now); break;
    case EventKind::Turned: noticeRotation(event, rules, now); break;
    case EventKind::Locked: noticeLock(event, rules, now); break;
    case EventKind::Dropped:
        // Under fading rules even a drop of no rows pushes, or stillness would tell of the stack.
        if (event.amount > 0 || rules.fade) downwards_.push(now, 1);
        moves_.noteDrop(now, event.piece, {event.piece.id, tint_}, event.amount);
        break;
    case EventKind::GarbageRose:
        downwards_.push(now, garbagePush);
        moves_.forgetPlaces();
        break;
    case EventKind::LevelUp: noticeLevelUp(event, engine, now); break;
    case EventKind::Over:
        // A mode that forgives the loss has emptied the well already.
        if (!engine.over() && !rules.fade)
            clears_.add(rubbleOf(stack_, now, flashes_.admits(now, true)));
        break;
    default: break;
    }
    if (event.kind != EventKind::Held) piece_ = event.piece;
}

void WellView::noticeLevelUp(const Event& event, const Engine& engine, Time now) {
    const int stage = stageOf(engine, sectionLevels_);
    if (std::exchange(stage_, stage) >= stage || !wasSeenInPlay_) return;
    const std::optional<LevelRules>& levels = engine.rules().levels;
    const bool isBright = flashes_.admits(now, false);
    // Even dim bands would add up to flashes, over each other or over a column of light.
    const bool isCalm =
        (!levelUp_ || now - levelUp_->start >= restBetweenBands) && !clears_.showsColumn(now);
    levelUp_ = {now, levels && levels->perPiece ? stage * sectionLevels_ : event.amount, isBright,
                isBright || isCalm};
}

void WellView::noticeShift(const Event& event, const Ruleset& rules, Time now) {
    const Shape& shape = rules.shapeOf(event.piece);
    moves_.noteShift(now, event.piece, {event.piece.id, tint_}, event.amount);
    const int left = event.piece.at.x + shape.low.x;
    if (event.amount < 0 && left == 0) sideways_.push(now, -wallPush);
    if (event.amount > 0 && left + shape.size.x == rules.board.width) sideways_.push(now, wallPush);
}

void WellView::noticeRotation(const Event& event, const Ruleset& rules, Time now) {
    rotatedAt_ = now;
    const PieceType& type = rules.typeOf(event.piece);
    if (!piece_ || piece_->id != event.piece.id || piece_->state >= type.states.size()) return;
    turnedWay_ = type.stateAfter(piece_->state, Turn::Clockwise) == event.piece.state ? 1 : -1;
    const Point drift = rules.shapeOf(event.piece).drift - rules.shapeOf(*piece_).drift;
    const Piece unkicked{event.piece.id, event.piece.state, piece_->at + drift};
    if (event.amount > 1 && unkicked != event.piece)
        moves_.noteKick(now, rules, stack_.bits(), unkicked, event.piece, {event.piece.id, tint_});
}

void WellView::noticeLock(const Event& event, const Ruleset& rules, Time now) {
    const LockResult& lock = event.lock;
    const Block block{event.piece.id, tint_};
    // Blocks that have faded keep their colours to themselves.
    if (rules.fade || stack_.bits().width() != rules.board.width ||
        stack_.bits().rowCount() != rules.board.rows())
        stack_ = Board{rules.board};
    stack_.stamp(rules.shapeOf(event.piece), event.piece.at, block);
    clearedRows_ = lock.clearedRows;
    spike_.add(now, lock.attack);
    if (lock.clearedRows.none())
        moves_.noteLock(now, event.piece);
    else
        moves_.forgetPlaces();
    if (lock.clearedRows.none() && (lock.spin == Spin::None || rules.fade)) return;

    ShownClear clear{now, lock, block, pivotOf(rules, event.piece)};
    const bool isGreat =
        lock.lines >= quadLines || lock.perfectClear || (lock.lines > 0 && lock.spin != Spin::None);
    clear.isBright = (isGreat || lock.lines > 1) && flashes_.admits(now, isGreat);
    clear.seed = ++locks_;
    clear.combo = paysForCombos(rules) ? lock.combo : 0;
    for (int y = 0; y < rules.board.rows(); ++y)
        for (int x = 0; lock.clearedRows[y] && x < rules.board.width; ++x)
            clear.cells.push_back({{x, y}, stack_.at({x, y})});
    clears_.add(std::move(clear));
    stack_.clearFullRows(rules.clearLimit());
    if (lock.spin != Spin::None)
        twist_.push(now, turnedWay_ * (lock.spin == Spin::Full ? 1 : 0.5F));
    if (lock.lines > 1)
        downwards_.push(now, 1 + pushOfLine * static_cast<float>(std::min(lock.lines, 5)));
}

} // namespace kickwell::app
