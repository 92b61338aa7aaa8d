#include "app/ui/player_view.hpp"

#include "engine/editor.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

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
    for (const Event& event : events) hud_.notice(event, engine, now, tally);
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
    const BoardLayout resting = HudView::fitBoard(canvas, area, engine.rules(), stats);
    const Canvas::Scope scope{canvas};
    canvas.setStage(stageOf(engine));
    well_.draw(canvas, resting, area, engine, mode);
    drawGarbageMeter(canvas, resting, stateOf(engine));
    hud_.draw(canvas, area, resting, engine, stats, mode.mostPreviews);
    return resting;
}

} // namespace kickwell::app
