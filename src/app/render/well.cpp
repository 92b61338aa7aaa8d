#include "app/render/well.hpp"

#include "app/render/effect_style.hpp"
#include "app/render/tile_style.hpp"

#include <cmath>

namespace kickwell::app {
namespace {

void drawGrid(Canvas& canvas, const BoardLayout& layout) {
    if (!canvas.look().grid) return;
    // Lines between all of very small cells would be a haze.
    const int step = layout.cell < 8 ? 5 : 1;
    const Rect& well = layout.well;
    const Color color = canvas.colors().grid;
    const float hairline = canvas.snapped(1);
    for (int x = step; x < layout.columns; x += step)
        canvas.fill({layout.rectOf({x, 0}).x, well.y, hairline, well.height}, color);
    for (int y = step - 1; layout.rectOf({0, y}).y > well.y + layout.cell / 2; y += step)
        canvas.fill({well.x, layout.rectOf({0, y}).y, well.width, hairline}, color);
}

/// A band of the walls and the floor, between two distances from the well. It has no lid.
void drawWalls(Canvas& canvas, const Rect& well, float from, float to, Color high, Color low) {
    canvas.gradient({well.x - to, well.y, to - from, well.height + from}, high, low);
    canvas.gradient({well.right() + from, well.y, to - from, well.height + from}, high, low);
    canvas.fill({well.x - to, well.bottom() + from, well.width + 2 * to, to - from}, low);
}

void drawSteelFrame(Canvas& canvas, const BoardLayout& layout, float unit) {
    const Rect& well = layout.well;
    const Color steel = canvas.colors().muted;
    const Color dark = mixed(steel, {0, 0, 0}, 0.62F);
    const Color bright = mixed(steel, white, 0.6F);
    const float line = canvas.snapped(unit / 2);
    drawWalls(canvas, well, 0, 5 * unit, dark, dark);
    drawWalls(canvas, well, unit, 5 * unit - line, mixed(steel, bright, 0.4F),
              mixed(steel, dark, 0.55F));
    drawWalls(canvas, well, 5 * unit - 2 * line, 5 * unit - line, white, bright);
    if (layout.cell < 14) return;
    for (int row = 0; layout.rectOf({0, row}).y > well.y; row += 2) {
        for (const float x : {well.x - 2.7F * unit, well.right() + 2.7F * unit}) {
            const Rect rivet{x - unit * 0.7F, layout.rectOf({0, row}).y, unit * 1.4F, unit * 1.4F};
            canvas.fill(rivet, dark);
            canvas.fill({rivet.x, rivet.y, rivet.width - line, rivet.height - line}, bright);
        }
    }
}

/// Returns how thick it is.
float drawFrame(Canvas& canvas, const BoardLayout& layout, float unit, Color high, Color low) {
    switch (canvas.theme().tiles->frame) {
    case WellFrame::Line: drawWalls(canvas, layout.well, 0, unit, high, low); return unit;
    case WellFrame::Double:
        drawWalls(canvas, layout.well, 0, 3 * unit, canvas.colors().well, canvas.colors().well);
        drawWalls(canvas, layout.well, 0, unit, low, low);
        drawWalls(canvas, layout.well, 2 * unit, 3 * unit, canvas.colors().text,
                  canvas.colors().text);
        return 3 * unit;
    case WellFrame::Steel: break;
    }
    drawSteelFrame(canvas, layout, unit);
    drawWalls(canvas, layout.well, 0, unit, faded(high, 0.7F), faded(low, 0.7F));
    return 5 * unit;
}

/// Light that falls outwards from the lower part of the walls, and from the floor.
void drawSpill(Canvas& canvas, const Rect& lit, float reach, Color color) {
    const Color none = faded(color, 0);
    const float ramp = std::min(lit.height, reach * 2);
    for (const float side : {-1.F, 1.F}) {
        const float wall = side < 0 ? lit.x : lit.right();
        const float edge = wall + side * reach;
        const float top = lit.y + ramp;
        canvas.quad({{{wall, top}, {edge, top}, {edge, lit.y}, {wall, lit.y}}},
                    {color, none, none, none});
        canvas.quad({{{wall, top}, {edge, top}, {edge, lit.bottom()}, {wall, lit.bottom()}}},
                    {color, none, none, color});
        canvas.quad({{{wall, lit.bottom()},
                      {edge, lit.bottom()},
                      {wall + side * reach * 0.7F, lit.bottom() + reach * 0.35F},
                      {wall, lit.bottom() + reach / 2}}},
                    {color, none, none, none});
    }
    canvas.quad({{{lit.x, lit.bottom()},
                  {lit.right(), lit.bottom()},
                  {lit.right(), lit.bottom() + reach / 2},
                  {lit.x, lit.bottom() + reach / 2}}},
                {color, color, none, none});
}

void drawRimLight(Canvas& canvas, const BoardLayout& layout, float thickness, const Rim& rim,
                  Color color) {
    if (canvas.theme().effects->manner != Manner::Light) return;
    const Canvas::Scope scope{canvas};
    canvas.setBlend(Blend::Add);
    canvas.setOpacity(canvas.opacity() * canvas.look().effects);
    const Rect& well = layout.well;
    const Rect outside{well.x - thickness, well.y, well.width + 2 * thickness,
                       well.height + thickness};
    // The floor's light stays inside the room that a layout leaves under a well.
    const float reach = std::min({layout.cell * (0.5F + 0.4F * rim.charge), outside.x,
                                  2 * (canvas.bounds().bottom() - outside.bottom())});
    const float heat = std::max(rim.charge, rim.alarm);
    const float lit = std::min(1.F, std::max(rim.progress, 2 * heat));
    if (reach > 0)
        drawSpill(canvas, Rect{outside}.cutBottom(outside.height * lit), reach,
                  faded(color, 0.2F * std::min(1.F, lit * 12) + 0.22F * heat));
    canvas.gradient(Rect{well}.cutBottom(std::min(well.height, layout.cell * 3)), faded(color, 0),
                    faded(color, 0.04F + 0.1F * rim.charge));
}

} // namespace

void drawWell(Canvas& canvas, const BoardLayout& layout, const Rim& rim) {
    const ThemeColors& colors = canvas.colors();
    const Rect& well = layout.well;
    canvas.fill(well, colors.well);
    drawGrid(canvas, layout);

    const Color color = mixed(rim.color, colors.danger, rim.alarm);
    const float lit = std::max(rim.charge * 0.6F, rim.alarm);
    const float unit = canvas.snapped(std::clamp(layout.cell / 9, 1.F, 3.F));
    const float thickness = drawFrame(canvas, layout, unit, mixed(colors.line, color, lit),
                                      mixed(mixed(colors.line, colors.muted, 0.45F), color, lit));
    if (rim.progress * well.height >= 1) {
        const Rect reached = Rect{well}.cutBottom(well.height * std::min(1.F, rim.progress));
        drawWalls(canvas, reached, 0, unit, mixed(color, colors.text, 0.45F), color);
        for (const float x : {well.x - 2 * unit, well.right()})
            canvas.fill({x, reached.y, 2 * unit, unit}, colors.text);
    }
    // Where nothing glows, a chain draws a second line.
    if (canvas.theme().effects->manner != Manner::Light)
        drawWalls(canvas, well, thickness + unit, thickness + 2 * unit, faded(color, rim.charge),
                  faded(color, rim.charge));
    drawRimLight(canvas, layout, thickness, rim, color);
    if (rim.alarm > 0)
        canvas.gradient({well.x, well.y, well.width, well.height / 4},
                        faded(colors.danger, 0.22F * rim.alarm), faded(colors.danger, 0));
}

void drawWell(Canvas& canvas, const BoardLayout& layout) {
    drawWell(canvas, layout, {.color = canvas.colors().accent});
}

void drawGoalLine(Canvas& canvas, const BoardLayout& layout, std::int64_t rows, float opacity) {
    const float y = layout.well.bottom() - static_cast<float>(rows) * layout.cell;
    if (rows <= 0 || y < layout.well.y - layout.cell / 2) return;
    const Color color = faded(canvas.colors().accent, opacity);
    const float thickness = canvas.snapped(layout.cell / 14);
    for (int column = 0; column < layout.columns; ++column)
        canvas.fill({layout.rectOf({column, 0}).x + layout.cell * 0.2F, y - thickness / 2,
                     layout.cell * 0.6F, thickness},
                    color);
    const float size = layout.cell * 0.22F;
    for (const float side : {-1.F, 1.F}) {
        const Vec tip{layout.well.center().x + side * layout.well.width / 2, y};
        canvas.polygon(std::array{tip, tip + Vec{side * size * 1.5F, -size},
                                  tip + Vec{side * size * 1.5F, size}},
                       color);
    }
}

void drawStackOutline(Canvas& canvas, const BoardLayout& layout,
                      std::span<const Bitboard::Row> rows) {
    const std::optional<Color>& color = canvas.theme().tiles->stackOutline;
    if (!color) return;
    const float thickness = canvas.snapped(layout.cell / 13);
    const auto isFilled = [&](int x, int y) {
        return x >= 0 && x < layout.columns && y >= 0 &&
               y < std::min<int>(std::ssize(rows), layout.rowsShown) && ((rows[y] >> x) & 1U) != 0;
    };
    for (int y = 0; y < layout.rowsShown; ++y) {
        for (int x = 0; x < layout.columns; ++x) {
            if (!isFilled(x, y)) continue;
            const Rect edge = layout.rectOf({x, y}).inset(-thickness);
            if (!isFilled(x, y + 1)) canvas.fill(Rect{edge}.cutTop(thickness), *color);
            if (y > 0 && !isFilled(x, y - 1)) canvas.fill(Rect{edge}.cutBottom(thickness), *color);
            if (x > 0 && !isFilled(x - 1, y)) canvas.fill(Rect{edge}.cutLeft(thickness), *color);
            if (x + 1 < layout.columns && !isFilled(x + 1, y))
                canvas.fill(Rect{edge}.cutRight(thickness), *color);
        }
    }
}

} // namespace kickwell::app
