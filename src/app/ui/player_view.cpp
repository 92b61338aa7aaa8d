#include "app/ui/player_view.hpp"

#include "app/ui/widgets.hpp"
#include "engine/editor.hpp"

#include <ranges>

namespace kickwell::app {
namespace {

constexpr float sideGap = 18;
constexpr float captionHeight = 26;

/// A captioned box at the top of `column`; returns its inside.
Rect cutPreviewBox(Canvas& canvas, Rect& column, const std::string& caption, float height) {
    Rect box = column.cutTop(captionHeight + height + 10);
    canvas.roundedFill(box, canvas.theme().cornerRadius, canvas.colors().panel);
    drawCaption(canvas, caption, box.cutTop(captionHeight).center() + Vec{0, 4}, Align::Center,
                box.width);
    box.cutBottom(10);
    return box.inset(10, 0);
}

void drawStats(Canvas& canvas, Rect column, const std::vector<Stat>& stats, Align align,
               float rowHeight) {
    const float x = align == Align::Left ? column.x : column.right();
    Rect rows = column.cutBottom(static_cast<float>(stats.size()) * rowHeight);
    for (const Stat& stat : stats) {
        const Rect row = rows.cutTop(rowHeight);
        drawCaption(canvas, stat.label, {x, row.y + rowHeight * 0.34F}, align, column.width + 12);
        TextStyle style{.size = rowHeight * 0.46F,
                        .color = stat.color.value_or(canvas.colors().text),
                        .bold = true,
                        .align = align,
                        .tabular = true};
        while (style.size > 10 && canvas.textWidth(stat.value, style) > column.width + 12)
            style.size -= 2;
        canvas.text(stat.value, {x, row.bottom() - rowHeight * 0.2F}, style);
    }
}

void drawGarbageMeter(Canvas& canvas, const BoardLayout& layout, const EngineState& state) {
    const int waiting = state.garbage.waiting();
    const int ready = state.garbage.ready(state.now);
    const int shown = std::min(waiting, static_cast<int>(layout.well.height / layout.cell));
    for (int row = 0; row < shown; ++row)
        canvas.fill({layout.well.x - 13, layout.rectOf({0, row}).y + 2, 8, layout.cell - 2},
                    row < ready ? canvas.colors().danger : canvas.colors().accent);
}

/// As the stack is drawn while a clear is under way.
std::vector<Bitboard::Row> withGaps(std::span<const std::uint64_t> rows, const RowSet& gaps) {
    std::vector<Bitboard::Row> shown;
    for (const std::uint64_t row : rows) {
        while (shown.size() < gaps.size() && gaps[shown.size()]) shown.push_back(0);
        shown.push_back(row);
    }
    return shown;
}

/// How much of its lock delay the piece has used.
float lockProgressOf(const EngineState& state) {
    if (!state.active.grounded || state.pace.lockDelay <= 0) return 0;
    return static_cast<float>(state.active.lockTimer) / static_cast<float>(state.pace.lockDelay);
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

float dangerOf(const Engine& engine) {
    if (engine.rules().fade) return 0;
    const EngineState& state = stateOf(engine);
    const auto height =
        static_cast<float>(state.board.bits().stackHeight() + state.garbage.waiting());
    const float share = height / static_cast<float>(engine.rules().board.height);
    return std::clamp((share - 0.7F) / 0.2F, 0.F, 1.F);
}

void PlayerView::notice(std::span<const Event> events, const Engine& engine, Time now,
                        Tally tally) {
    for (const Event& event : events) {
        effects_.notice(event, engine, now, tally);
        if (event.kind == EventKind::Over) overAt_ = now;
    }
}

void PlayerView::drawBoard(Canvas& canvas, const BoardLayout& layout, const Engine& engine) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    drawWell(canvas, layout, dangerOf(engine));
    drawGarbageMeter(canvas, layout, state);
    effects_.drawUnderBlocks(canvas, layout, rules);
    const float dimming = state.over ? 0.6F * canvas.progress(overAt_, Seconds{0.6F}) : 0;
    drawStack(canvas, layout, rules, state.board,
              state.phase == Phase::Clearing ? effects_.clearedRows() : RowSet{}, dimming,
              [&](Point cell) { return opacityOf(engine, cell, sight_); });

    const std::uint8_t tint = state.active.dealt.block.tint;
    if (const std::optional<Piece> piece = engine.piece()) {
        if (rules.ghost.nearest(engine.level()) && (!rules.fade || rules.fade->ghost))
            drawGhost(canvas, layout, rules, *engine.ghost(), tint);
        drawPiece(canvas, layout, rules, *piece, tint, 0.5F * lockProgressOf(state));
    } else if (state.over == GameOver::BlockOut) {
        drawGhost(canvas, layout, rules, state.active.piece, tint, canvas.colors().danger);
    }
}

BoardLayout PlayerView::drawSmall(Canvas& canvas, const Rect& area, const Engine& engine) {
    // The margin is the garbage meter's.
    const BoardLayout layout = BoardLayout::fit(canvas, engine.rules(), area.inset(14, 4));
    drawBoard(canvas, layout, engine);
    return layout;
}

BoardLayout PlayerView::draw(Canvas& canvas, const Rect& area, const Engine& engine,
                             const SideStats& stats, const ModeSight& mode) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    const float sideWidth = std::clamp(area.width * 0.165F, 60.F, 136.F);
    const BoardLayout resting = BoardLayout::fit(canvas, rules, area.inset(sideWidth + sideGap, 4));
    BoardLayout layout = resting;
    layout.well.y += effects_.recoil(canvas);
    drawBoard(canvas, layout, engine);

    // The sides follow the well, but need their room even beside a very low one.
    Rect sides = resting.well;
    if (const float needed = std::min(area.height - 8, 380.F); sides.height < needed)
        sides = area.centered({sides.width, needed});
    Rect left{sides.x - sideGap - sideWidth, sides.y, sideWidth, sides.height};
    Rect right{sides.right() + sideGap, sides.y, sideWidth, sides.height};
    const float rows = std::max(10.5F, 1.7F * static_cast<float>(stats.right.size()));
    const float rowHeight = std::min({56.F, sides.height / rows, sideWidth * 0.62F});
    drawStats(canvas, left, stats.left, Align::Right, rowHeight);
    drawStats(canvas, right, stats.right, Align::Left, rowHeight);
    right.cutBottom(static_cast<float>(stats.right.size()) * rowHeight);

    const Vec largest = largestPreview(rules);
    const float cell = std::min((sideWidth - 24) / largest.x, 23.F);
    const float slot = std::min(cell * (largest.y + 0.8F), 96.F);
    if (rules.hold != HoldRule::Off) {
        const Rect box = cutPreviewBox(canvas, left, "Hold", slot);
        if (state.hold)
            drawPreview(canvas, rules, *state.hold, box.inset(0, 4), cell,
                        state.holdUsed ? 0.6F : 0);
    }
    if (const auto count = static_cast<float>(rules.previews); count > 0) {
        const float each = std::min(slot, (right.height - captionHeight - 10) / count);
        Rect box = cutPreviewBox(canvas, right, "Next", each * count);
        for (const QueuedPiece& dealt :
             state.queue.previews() |
                 std::views::take(static_cast<std::ptrdiff_t>(mode.mostPreviews)))
            drawPreview(canvas, rules, dealt, box.cutTop(each).inset(0, each * 0.1F), cell);
    }
    left.cutTop(14);
    effects_.drawCallout(canvas, left);

    canvas.nextLayer();
    drawTarget(canvas, layout, mode.target);
    drawMarks(
        canvas, layout,
        withGaps(mode.marks, state.phase == Phase::Clearing ? effects_.clearedRows() : RowSet{}));
    effects_.drawOverBlocks(canvas, layout);
    return resting;
}

} // namespace kickwell::app
