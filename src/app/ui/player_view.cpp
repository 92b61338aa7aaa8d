#include "app/ui/player_view.hpp"

#include "app/ui/versus/garbage_meter.hpp"

namespace kickwell::app {

void PlayerView::notice(std::span<const Event> events, const Engine& engine, Time now,
                        Tally tally) {
    well_.notice(events, engine, now);
    for (const Event& event : events) hud_.notice(event, engine, now, tally);
}

BoardLayout PlayerView::fitSmall(const Canvas& canvas, const Rect& area, const Ruleset& rules) {
    Rect room = area.inset(6, smallBoardMargin);
    room.cutLeft(smallMeterWidth + 6);
    return BoardLayout::fit(canvas, rules, room);
}

BoardLayout PlayerView::drawSmall(Canvas& canvas, const Rect& area, const Engine& engine,
                                  const ModeSight& mode) {
    const BoardLayout layout = fitSmall(canvas, area, engine.rules());
    well_.draw(canvas, layout, area, engine, mode);
    drawGarbageMeter(canvas, meterBeside(layout, smallMeterWidth, false), layout.cell, engine,
                     true);
    return layout;
}

BoardLayout PlayerView::draw(Canvas& canvas, const Rect& area, const Engine& engine,
                             const SideStats& stats, const ModeSight& mode) {
    const BoardLayout resting = HudView::fitBoard(canvas, area, engine.rules(), stats);
    const Canvas::Scope scope{canvas};
    canvas.setStage(stageOf(engine, mode.sectionLevels));
    well_.showPivot(stats.hasPivot);
    well_.draw(canvas, resting, area, engine, mode);
    drawGarbageMeter(canvas, HudView::meterOf(area, resting, stats), resting.cell, engine,
                     stats.meter != MeterSide::Solo);
    hud_.draw(canvas, area, resting, engine, stats, mode.mostPreviews);
    return resting;
}

} // namespace kickwell::app
