#include "app/screens/title/card.hpp"

#include "app/ui/medal.hpp"

namespace kickwell::app {
namespace {

constexpr float shortestTallCard = 240;
constexpr float tightCardLabelSize = 16;

const Icon& iconOf(const Card& card) {
    static const Icon plain{"oo.", ".oo", "#..", "###"};
    return card.icon.empty() ? plain : card.icon;
}

Color colorOfCard(const Canvas& canvas, const Card& card, std::size_t place) {
    const Theme& theme = canvas.theme();
    if (theme.pieceColor) return *theme.pieceColor;
    if (!card.color) return opaque(theme.backdrop[place * 2 % theme.backdrop.size()]);
    return canvas.isDark() ? *card.color : mixed(*card.color, theme.colors.text, 0.15F);
}

void drawCardPlate(Canvas& canvas, const Rect& area, Color color, bool isSelected) {
    const ThemeColors& colors = canvas.colors();
    const float radius = canvas.theme().cornerRadius;
    if (isSelected && canvas.isDark()) canvas.halo(area, radius, 16, faded(color, 0.35F));
    const Color plate = opaque(laidOver(colors.panel, colors.background));
    const Color top = mixed(plate, color, isSelected ? 0.26F : 0.09F);
    canvas.roundedFill({area.x, area.y, area.width, 2 * radius + 2}, radius, top);
    canvas.roundedFill({area.x, area.bottom() - 2 * radius - 2, area.width, 2 * radius + 2}, radius,
                       plate);
    canvas.gradient(area.inset(0, radius), top, plate);
    canvas.outline(area, radius, isSelected ? 2.5F : 1,
                   isSelected ? color : mixed(plate, colors.line, 0.7F));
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

} // namespace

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

void drawCard(Canvas& canvas, const Card& card, const Rect& area, std::size_t place,
              bool isSelected) {
    const Color color = colorOfCard(canvas, card, place);
    drawCardPlate(canvas, area, color, isSelected);
    if (area.height > shortestTallCard)
        drawTallFace(canvas, card, area.inset(area.width > 240 ? 20 : 14, 14), color);
    else
        drawSmallFace(canvas, card, area.inset(14, 12), color);
}

} // namespace kickwell::app
