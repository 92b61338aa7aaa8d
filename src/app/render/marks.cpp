#include "app/render/marks.hpp"

namespace kickwell::app {

void drawContour(Canvas& canvas, const BoardLayout& layout, std::span<const Point> cells,
                 Color color, float wash) {
    const float thickness = canvas.snapped(std::clamp(layout.cell / 9, 1.F, 3.F));
    for (const Point cell : cells) {
        const auto isOpen = [&](Point way) {
            return std::ranges::find(cells, cell + way) == cells.end();
        };
        // No point is painted twice, so none is stronger than the colour.
        Rect area = layout.rectOf(cell);
        if (isOpen({0, 1})) canvas.fill(area.cutTop(thickness), color);
        if (isOpen({0, -1})) canvas.fill(area.cutBottom(thickness), color);
        if (isOpen({-1, 0})) canvas.fill(area.cutLeft(thickness), color);
        if (isOpen({1, 0})) canvas.fill(area.cutRight(thickness), color);
        canvas.fill(area, faded(color, wash));
    }
}

void drawCross(Canvas& canvas, const Rect& cell, Color color) {
    canvas.fill(cell.inset(cell.width * 0.14F), canvas.colors().well);
    const Rect box = cell.inset(cell.width * 0.28F);
    const float thickness = std::max(1.F, cell.width / 9);
    canvas.line({box.x, box.y}, {box.right(), box.bottom()}, thickness, color);
    canvas.line({box.x, box.bottom()}, {box.right(), box.y}, thickness, color);
}

} // namespace kickwell::app
