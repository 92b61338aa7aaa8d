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

} // namespace

void PlayerView::notice(std::span<const Event> events, const Engine& engine, Time now,
                        Tally tally) {
    well_.notice(events, engine, now);
    for (const Event& event : events) effects_.notice(event, engine, now, tally);
}

BoardLayout PlayerView::drawSmall(Canvas& canvas, const Rect& area, const Engine& engine,
                                  const ModeSight& mode) {
    // The margin is the garbage meter's.
    const BoardLayout layout = BoardLayout::fit(canvas, engine.rules(), area.inset(14, 4));
    well_.draw(canvas, layout, area, engine, mode);
    drawGarbageMeter(canvas, layout, stateOf(engine));
    return layout;
}

BoardLayout PlayerView::draw(Canvas& canvas, const Rect& area, const Engine& engine,
                             const SideStats& stats, const ModeSight& mode) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    const float sideWidth = std::clamp(area.width * 0.165F, 60.F, 136.F);
    const BoardLayout resting = BoardLayout::fit(canvas, rules, area.inset(sideWidth + sideGap, 4));
    const Canvas::Scope scope{canvas};
    canvas.setStage(stageOf(engine));
    well_.draw(canvas, resting, area, engine, mode);
    drawGarbageMeter(canvas, resting, state);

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
    return resting;
}

} // namespace kickwell::app
