#include "app/screens/title/card.hpp"

#include "app/render/easing.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/widgets.hpp"

#include <utility>

namespace kickwell::app {
namespace {

constexpr float shortestTallCard = 240;
constexpr float tightCardLabelSize = 16;

const Icon& iconOf(const Card& card) {
    static const Icon plain{"oo.", ".oo", "#..", "###"};
    return card.icon.empty() ? plain : card.icon;
}

void drawCardPlate(Canvas& canvas, const Rect& area, Color color, float lit) {
    const ThemeColors& colors = canvas.colors();
    const float radius = canvas.theme().cornerRadius;
    if (lit > 0 && canvas.isDark()) canvas.halo(area, radius, 16, faded(color, 0.35F * lit));
    const Color plate = opaque(laidOver(colors.panel, colors.background));
    const Color top = mixed(plate, color, mixed(0.09F, 0.26F, lit));
    canvas.roundedFill({area.x, area.y, area.width, 2 * radius + 2}, radius, top);
    canvas.roundedFill({area.x, area.bottom() - 2 * radius - 2, area.width, 2 * radius + 2}, radius,
                       plate);
    canvas.gradient(area.inset(0, radius), top, plate);
    canvas.outline(area, radius, mixed(1, 2.5F, lit),
                   mixed(mixed(plate, colors.line, 0.7F), color, lit));
}

void drawCardMedal(Canvas& canvas, const Card& card, const Rect& inside) {
    if (card.medal)
        drawMedal(canvas, {inside.right() - 13, inside.y + 13}, 13, std::max(1, *card.medal),
                  *card.medal > 0);
}

void drawCardLabel(Canvas& canvas, const Card& card, const Rect& line, float size) {
    TextStyle style{size, card.open ? canvas.colors().text : canvas.colors().danger, true};
    if (canvas.textWidth(card.label, style) > line.width) style.size = tightCardLabelSize;
    style.maxWidth = line.width;
    canvas.text(card.label, line.leftMiddle(), style);
}

void drawTallFace(Canvas& canvas, const Card& card, Rect inside, Color color) {
    const ThemeColors& colors = canvas.colors();
    drawCardMedal(canvas, card, inside);
    const Rect picture = inside.cutTop(inside.height * 0.46F);
    if (card.drawPicture)
        card.drawPicture(canvas, picture);
    else
        drawIcon(canvas, iconOf(card), picture.inset(28, 12).centered({104, 104}), color,
                 colors.text);
    if (!card.note.empty())
        canvas.text(card.note, inside.cutBottom(17).leftMiddle(),
                    {.size = 13, .color = colors.muted, .maxWidth = inside.width});
    if (!card.figure.empty())
        canvas.text(card.figure, inside.cutBottom(26).leftMiddle(),
                    {.size = 18,
                     .color = colors.accent,
                     .bold = true,
                     .maxWidth = inside.width,
                     .tabular = true});
    const bool isWide = inside.width > 220;
    drawCardLabel(canvas, card, inside.cutTop(38), isWide ? 24.F : 21.F);
    canvas.paragraph(card.help, inside, {isWide ? 15.F : 14.F, colors.muted});
}

void drawSmallFace(Canvas& canvas, const Card& card, Rect inside, Color color) {
    const ThemeColors& colors = canvas.colors();
    canvas.text(card.note, inside.cutBottom(17).leftMiddle(),
                {.size = 13, .color = colors.muted, .maxWidth = inside.width});
    drawCardLabel(canvas, card, inside.cutBottom(27), 18);
    inside.cutBottom(6);
    if (card.drawPicture) {
        card.drawPicture(canvas, inside);
        return;
    }
    const float side = std::min(inside.height, 66.F);
    inside = inside.cutTop(side);
    drawIcon(canvas, iconOf(card), inside.cutLeft(side), color, colors.text);
    drawCardMedal(canvas, card, inside);
    canvas.text(card.figure, {inside.right(), inside.bottom() - 8},
                {.size = 16,
                 .color = colors.text,
                 .bold = true,
                 .align = Align::Right,
                 .maxWidth = inside.width - 6,
                 .tabular = true});
}

void drawWordyFace(Canvas& canvas, const Card& card, Rect inside) {
    const ThemeColors& colors = canvas.colors();
    Rect head = inside.cutTop(28);
    if (!card.figure.empty())
        head.cutRight(8 + canvas.text(card.figure, head.rightMiddle(),
                                      {13, colors.accent, true, Align::Right}));
    drawCardLabel(canvas, card, head, 18);
    card.drawPicture(canvas, inside.cutBottom(std::max(22.F, inside.height - 76)));
    canvas.paragraph(card.help, inside, {13, colors.muted});
}

} // namespace

bool completeCard(Card& card) {
    if (const auto fill = std::exchange(card.complete, {}); fill && !fill(card))
        card.complete = fill;
    return !card.complete;
}

void drawIcon(Canvas& canvas, const Icon& icon, const Rect& area, Color color, Color second) {
    const auto rows = static_cast<float>(icon.size());
    const auto columns = static_cast<float>(icon.front().size());
    const float cell =
        canvas.snapped(std::min(area.width, area.height) / std::max({5.F, rows, columns}));
    const float gap = canvas.snapped(cell / 9);
    const Vec corner = area.center() - Vec{columns, rows} * (cell / 2);
    for (std::size_t y = 0; y < icon.size(); ++y) {
        for (std::size_t x = 0; x < icon[y].size(); ++x) {
            if (icon[y][x] == '.') continue;
            const Color paint = icon[y][x] == '#' ? color : second;
            const Vec at = corner + Vec{static_cast<float>(x), static_cast<float>(y)} * cell;
            canvas.gradient({at.x, at.y, cell - gap, cell - gap}, mixed(paint, white, 0.14F),
                            paint);
        }
    }
}

Color colorOfCard(const Canvas& canvas, const Card& card, std::size_t place) {
    const Theme& theme = canvas.theme();
    if (theme.pieceColor) return *theme.pieceColor;
    if (!card.color) return opaque(theme.backdrop[place * 2 % theme.backdrop.size()]);
    return canvas.isDark() ? *card.color : mixed(*card.color, theme.colors.text, 0.15F);
}

void drawCard(Canvas& canvas, const Card& card, const Rect& area, std::size_t place, float lit) {
    const Color color = colorOfCard(canvas, card, place);
    drawCardPlate(canvas, area, color, lit);
    if (area.height > shortestTallCard)
        drawTallFace(canvas, card, area.inset(area.width > 240 ? 20 : 14, 14), color);
    else if (card.isToldByHelp)
        drawWordyFace(canvas, card, area.inset(14, 10));
    else
        drawSmallFace(canvas, card, area.inset(14, 12), color);
}

void drawBanner(Canvas& canvas, const Card& card, const Rect& area) {
    const ThemeColors& colors = canvas.colors();
    const Color color = colorOfCard(canvas, card, 0);
    drawCardPlate(canvas, area, color, 0.3F);
    Rect inside = area.inset(24, 16);
    const float side = std::min({inside.height, inside.width * 0.3F, 130.F});
    drawIcon(canvas, iconOf(card), inside.cutLeft(side), color, colors.text);
    inside.cutLeft(22);
    const TextStyle helpStyle{16, colors.text};
    inside = inside.centered(
        {inside.width, 42 + canvas.paragraphHeight(card.help, inside.width, helpStyle) + 1});
    TextStyle style{28, colors.text, true};
    shrinkToFit(canvas, card.label, style, inside.width);
    canvas.text(card.label, inside.cutTop(42).leftMiddle(), style);
    canvas.paragraph(card.help, inside, helpStyle);
}

} // namespace kickwell::app
