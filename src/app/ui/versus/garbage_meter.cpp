#include "app/ui/versus/garbage_meter.hpp"

#include "app/ui/widgets.hpp"
#include "engine/editor.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kickwell::app {
namespace {

/// From 0 to 1. The queue only tells how many rows are ready by a time, so that time is searched.
float ripenessOfRow(const Engine& engine, int row) {
    constexpr int steps = 8;
    const EngineState& state = stateOf(engine);
    int left = 0;
    while (left < steps &&
           state.garbage.ready(state.now + engine.rules().garbage.delay * left / steps) <= row)
        ++left;
    return 1 - static_cast<float>(left) / steps;
}

void drawMeterCount(Canvas& canvas, const Rect& meter, float top, int rows, Color color) {
    const std::string text = fmt::to_string(rows);
    TextStyle style{.size = std::clamp(std::round(meter.width * 0.95F), 12.F, 22.F),
                    .color = color,
                    .bold = true,
                    .align = Align::Center,
                    .edge = canvas.colors().background};
    shrinkToFit(canvas, text, style, std::max(24.F, meter.width + 8));
    canvas.text(text, {meter.center().x, std::max(style.size * 0.6F, top - style.size * 0.65F)},
                style);
}

} // namespace

Rect meterBeside(const BoardLayout& layout, float width, bool isAtRight) {
    const float gap = std::clamp(layout.cell * 0.3F, 4.F, 7.F);
    const Rect& well = layout.well;
    return {isAtRight ? well.right() + gap : well.x - gap - width, well.y, width, well.height};
}

void drawGarbageMeter(Canvas& canvas, const Rect& meter, float rowHeight, const Engine& engine,
                      bool hasTrough) {
    const ThemeColors& colors = canvas.colors();
    const EngineState& state = stateOf(engine);
    const float line = canvas.snapped(1);
    const float radius = std::min(3.F, canvas.theme().cornerRadius);
    if (hasTrough) {
        canvas.roundedFill(meter, radius, faded(colors.well, 0.8F));
        canvas.outline(meter, radius, line, colors.line);
    }
    const int waiting = state.garbage.waiting();
    if (waiting == 0) return;
    const int ready = state.garbage.ready(state.now);
    const int rising = std::min(ready, engine.rules().garbage.maxPerLock.value_or(ready));
    const int shown = std::min(waiting, static_cast<int>(std::lround(meter.height / rowHeight)));
    const float margin = meter.width > 12 ? 2 : 0;
    Rect rest = meter.inset(margin, 0);
    for (int row = 0; row < shown; ++row) {
        Rect block = rest.cutBottom(rowHeight).inset(0, rowHeight > 5 ? 1 : 0);
        if (row < rising) {
            canvas.fill(block, colors.danger);
            continue;
        }
        canvas.outline(block, 0, line, colors.accent);
        canvas.fill(block.cutLeft(block.width * ripenessOfRow(engine, row)),
                    faded(colors.accent, 0.45F));
    }
    drawMeterCount(canvas, meter, rest.bottom(), waiting,
                   rising > 0 ? colors.danger : colors.accent);
}

} // namespace kickwell::app
