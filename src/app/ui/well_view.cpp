#include "app/ui/well_view.hpp"

#include "app/render/well.hpp"
#include "engine/editor.hpp"

#include <numbers>
#include <utility>

namespace kickwell::app {
namespace {

constexpr float smallestGlowingCell = 10;
constexpr int tallestPlainWell = 30; ///< In a taller one the ghost is hard to find.

/// As the stack is drawn while a clear is under way.
std::vector<Bitboard::Row> withGaps(std::span<const std::uint64_t> rows, const RowSet& gaps) {
    std::vector<Bitboard::Row> shown;
    for (const std::uint64_t row : rows) {
        while (shown.size() < gaps.size() && gaps[shown.size()]) shown.push_back(0);
        shown.push_back(row);
    }
    return shown;
}

std::vector<Bitboard::Row> bitRowsOf(const Bitboard& stack) {
    std::vector<Bitboard::Row> rows(stack.stackHeight());
    for (int y = 0; y < std::ssize(rows); ++y) rows[y] = stack.row(y);
    return rows;
}

/// How much of its lock delay the piece has used.
float lockProgressOf(const EngineState& state) {
    if (!state.active.grounded || state.pace.lockDelay <= 0) return 0;
    return static_cast<float>(state.active.lockTimer) / static_cast<float>(state.pace.lockDelay);
}

float levelProgressOf(const Engine& engine, int sectionLevels) {
    const std::optional<LevelRules>& levels = engine.rules().levels;
    const EngineState& state = stateOf(engine);
    if (!levels || !state.overrides.levelUp) return 0;
    if (levels->perPiece)
        return static_cast<float>(engine.level() % sectionLevels) /
               static_cast<float>(sectionLevels);
    if (!levels->linesPerLevel) return 0;
    return std::max(0.F, 1 - static_cast<float>(state.progress.linesToLevelUp) /
                                 static_cast<float>(*levels->linesPerLevel));
}

/// Where the next piece will appear, if the player may know which it is.
std::optional<Piece> nextSpawnOf(const Engine& engine, const ModeSight& mode) {
    const EngineState& state = stateOf(engine);
    const auto previews = state.queue.previews();
    if (previews.empty() || mode.mostPreviews == 0 || state.over) return std::nullopt;
    const Shape& shape =
        engine.rules().pieces[previews.front().block.piece].states[previews.front().state];
    return Piece{previews.front().block.piece, previews.front().state, shape.spawn};
}

/// A ghost is nearly transparent, so what lies behind it is held back as if it lay over it.
void drawShieldedGhost(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                       const Piece& ghost, std::uint8_t tint) {
    for (const Point cell : rules.shapeOf(ghost).cells)
        if (const Rect area = layout.rectOf(ghost.at + cell); layout.well.contains(area.center()))
            canvas.fill(area, faded(canvas.colors().well, 1 - opacityOverBlocks));
    drawGhost(canvas, layout, rules, ghost, tint);
}

/// From both sides of a piece down to its ghost.
void drawPlumbLines(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                    const Piece& piece, const Piece& ghost, Color color) {
    const Shape& shape = rules.shapeOf(piece);
    const Rect corner = layout.rectOf(piece.at + shape.low);
    const float top = std::max(layout.well.y, corner.bottom());
    const float length = layout.rectOf(ghost.at + shape.low).y - top;
    if (length <= 0) return;
    const float hairline = canvas.snapped(1);
    for (const float across : {0.F, static_cast<float>(shape.size.x) * layout.cell - hairline})
        canvas.fill({corner.x + across, top, hairline, length}, faded(color, opacityOverBlocks));
}

void drawPivot(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
               const Piece& piece) {
    const Vec at = layout.pointOf(pivotOf(rules, piece));
    canvas.disc(at, layout.cell * 0.17F, opaque(canvas.colors().well));
    canvas.disc(at, layout.cell * 0.11F, canvas.colors().text);
}

/// The marks that a mode or danger puts in a well. They show at any strength of effects.
void drawGuides(Canvas& canvas, const BoardLayout& layout, const Engine& engine,
                const ModeSight& mode, float opacity) {
    const Ruleset& rules = engine.rules();
    if (mode.linesLeft)
        drawGoalLine(canvas, layout, *mode.linesLeft * (rules.scaling.lines ? rules.scale : 1),
                     opacity);
    if (const auto next = nextSpawnOf(engine, mode))
        drawSpawnMark(canvas, layout, rules, *next, opacity * std::min(1.F, 2 * dangerOf(engine)));
}

} // namespace

float opacityOf(const Engine& engine, Point cell, StackSight sight) {
    constexpr float faintest = 0.25F;
    const std::optional<FadeRules>& fade = engine.rules().fade;
    if (!fade || engine.over() || sight == StackSight::Whole) return 1;
    if (sight == StackSight::Hidden) return 0;
    const EngineState& state = stateOf(engine);
    const Ticks left = fade->after + fade->over - (state.playedTime() - state.cellTimes.at(cell));
    const float share =
        static_cast<float>(left) / static_cast<float>(std::max<Ticks>(1, fade->over));
    return std::clamp(share, sight == StackSight::Faint ? faintest : 0.F, 1.F);
}

bool isPieceHidden(const Engine& engine, StackSight sight) {
    const std::optional<StepTable<Ticks>>& after = engine.rules().hidePiece;
    if (!after || sight == StackSight::Whole || sight == StackSight::Faint) return false;
    const EngineState& state = stateOf(engine);
    return sight == StackSight::Hidden ||
           state.playedTime() - state.spawnedAt >= after->nearest(engine.level());
}

float dangerOf(const Engine& engine) {
    if (engine.rules().fade || engine.over()) return 0;
    const EngineState& state = stateOf(engine);
    const auto height =
        static_cast<float>(state.board.bits().stackHeight() + state.garbage.waiting());
    const float share = height / static_cast<float>(engine.rules().board.height);
    return std::clamp((share - 0.7F) / 0.2F, 0.F, 1.F);
}

int stageOf(const Engine& engine, int sectionLevels) {
    const Ruleset& rules = engine.rules();
    if (!rules.levels) return engine.lines() / 10;
    // Where every piece counts as a level, the picture would never be still.
    if (rules.levels->perPiece) return engine.level() / sectionLevels;
    return std::max(0, engine.level() - rules.levels->first);
}

RowSet WellView::gapsOf(const Engine& engine) const {
    return stateOf(engine).phase == Phase::Clearing && ending_ == Ending::None ? clearedRows_
                                                                               : RowSet{};
}

void WellView::followEnding(Ending ending, Time now) {
    const bool hasChanged = std::exchange(ending_, ending) != ending;
    // A stack that can be edited must stay.
    if (ending == Ending::None || sight_ == StackSight::Faint)
        endedAt_.reset();
    else if (hasChanged && wasSeenInPlay_)
        endedAt_ = now;
    wasSeenInPlay_ = ending == Ending::None;
}

void WellView::sway(Canvas& canvas, const BoardLayout& layout) const {
    constexpr float usualCell = 30;
    const EffectStyle& style = *canvas.theme().effects;
    const float strength = canvas.look().motion();
    if (strength <= 0) return;
    const float reach = style.spring * strength * std::min(1.F, layout.cell / usualCell);
    canvas.transform(
        {.offset = Vec{sideways_.offset(canvas), downwards_.offset(canvas)} * reach,
         .angle = twist_.offset(canvas) * style.twist * strength * std::numbers::pi_v<float> / 180,
         .pivot = layout.well.center()});
}

void WellView::drawWalls(Canvas& canvas, const BoardLayout& layout, const Engine& engine,
                         const ModeSight& mode) {
    const Streak& streak = stateOf(engine).streak;
    const bool hasChain = streak.backToBack && engine.rules().backToBack && ending_ != Ending::Lost;
    const float charge = std::min(1.F, 0.55F + 0.15F * static_cast<float>(streak.chain));
    drawWell(canvas, layout,
             {alarm_.follow(canvas, ending_ == Ending::None ? dangerOf(engine) : 0),
              rimProgress_.follow(
                  canvas, mode.progress.value_or(levelProgressOf(engine, mode.sectionLevels))),
              rimColor_.follow(canvas, hasChain ? canvas.theme().effects->chainColor(streak.chain)
                                                : canvas.colors().accent),
              rimCharge_.follow(canvas, hasChain ? charge : 0)});
}

void WellView::drawEffects(const EffectPen& pen, const Engine& engine,
                           const ModeSight& mode) const {
    const Ruleset& rules = engine.rules();
    const std::optional<Piece> piece = engine.piece();
    if (levelUp_) drawLevelUp(pen, *levelUp_);
    clears_.draw(pen, rules);
    if (!rules.fade && !rules.hidePiece) moves_.draw(pen, rules);
    if (!pen.isBehind()) return;
    if (mode.showsSpike && ending_ == Ending::None) drawSpike(pen, spike_);
    if (endedAt_) drawEndingDebris(pen, rules, stateOf(engine).board, ending_, *endedAt_);
    if (piece && mode.showsPiece && mode.ending == Ending::None &&
        pen.cell() >= smallestGlowingCell && !isPieceHidden(engine, sight_))
        drawPieceGlow(pen, rules, *piece, colorOf(pen.canvas(), rules, {piece->id, tint_}));
}

void WellView::drawBlocks(Canvas& canvas, const BoardLayout& layout, const Engine& engine) const {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    const RowSet gaps = gapsOf(engine);
    if (endedAt_) {
        drawEndedStack(canvas, layout, rules, state.board, ending_, *endedAt_);
    } else {
        if (!rules.fade)
            drawStackOutline(canvas, layout, withGaps(bitRowsOf(state.board.bits()), gaps));
        drawStack(canvas, layout, rules, state.board, gaps, ending_ == Ending::Lost ? 0.5F : 0,
                  [&](Point cell) { return opacityOf(engine, cell, sight_); });
        if (gaps.any()) clears_.drawRemains(canvas, layout, rules);
    }

    if (state.over == GameOver::BlockOut)
        drawGhost(canvas, layout, rules, state.active.piece, tint_, canvas.colors().danger);
    if (!piece_ || endedAt_) return;
    if (canvas.look().ghost && rules.ghost.nearest(engine.level()) &&
        (!rules.fade || rules.fade->ghost)) {
        const Piece ghost = engine.ghost().value_or(*piece_);
        if (rules.board.height > tallestPlainWell && !isPieceHidden(engine, sight_))
            drawPlumbLines(canvas, layout, rules, *piece_, ghost,
                           colorOf(canvas, rules, {piece_->id, tint_}));
        drawShieldedGhost(canvas, layout, rules, ghost, tint_);
    }
    if (!isPieceHidden(engine, sight_))
        drawPiece(canvas, layout, rules, *piece_, tint_, 0.5F * lockProgressOf(state));
}

void WellView::draw(Canvas& canvas, const BoardLayout& layout, const Rect& room,
                    const Engine& engine, const ModeSight& mode) {
    sectionLevels_ = mode.sectionLevels;
    follow(engine);
    if (!mode.showsPiece) piece_.reset();
    followEnding(engine.over() ? Ending::Lost : mode.ending, canvas.now());
    const bool isInPlay = ending_ == Ending::None;
    const bool hasEffects = canvas.look().effects > 0;
    const Canvas::Scope scope{canvas};
    canvas.setStage(stage_);
    if (hasEffects) clears_.drawSky({canvas, layout, room, Depth::Behind}, engine.rules());
    {
        const Canvas::Scope swaying{canvas};
        sway(canvas, layout);
        drawWalls(canvas, layout, engine, mode);
    }
    // A large pattern that shook with each drop would flicker.
    if (hasEffects) drawEffects({canvas, layout, room, Depth::Behind}, engine, mode);
    sway(canvas, layout);
    const bool isCounting =
        isInPlay && mode.timeLeft && drawLastSeconds(canvas, layout, *mode.timeLeft);
    // The last seconds, and then the outcome, stand where the words would.
    BoardLayout forWords = layout;
    if (isCounting || !isInPlay) forWords.well.y += layout.well.height * (isInPlay ? 0.25F : 0.38F);
    clears_.drawWords(canvas, forWords);
    if (isInPlay) drawGuides(canvas, layout, engine, mode, 0.7F);
    drawBlocks(canvas, layout, engine);

    canvas.nextLayer();
    if (hasEffects) drawEffects({canvas, layout, room, Depth::Over}, engine, mode);
    if (endedAt_) return;
    if (isInPlay) drawGuides(canvas, layout, engine, mode, opacityOverBlocks);
    if (showsPivot_ && piece_ && isInPlay) drawPivot(canvas, layout, engine.rules(), *piece_);
    drawTarget(canvas, layout, mode.target);
    drawMarks(canvas, layout, withGaps(mode.marks, gapsOf(engine)));
    if (const Spin spin = stateOf(engine).active.spin;
        piece_ && spin != Spin::None && !engine.rules().fade && !engine.rules().hidePiece)
        drawSpinGlint({canvas, layout, room, Depth::Behind}, engine.rules(), *piece_, spin,
                      rotatedAt_);
}

} // namespace kickwell::app
