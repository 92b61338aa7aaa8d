#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr TextStyle keycapStyle{.size = 13, .bold = true, .align = Align::Center};
constexpr float keycapHeight = 24;

} // namespace

Rect pageOf(const Canvas& canvas, float maxWidth) {
    Rect page = canvas.bounds();
    page.cutBottom(hintBarHeight);
    const float margin = page.height < 600 ? 16 : 32;
    return page.inset(32, margin).centered({maxWidth, 720});
}

void cutHeading(Canvas& canvas, Rect& page, std::string_view title, std::string_view detail) {
    const Vec at = page.cutTop(44).leftMiddle();
    const float used =
        canvas.text(title, at, {32, canvas.colors().text, true, Align::Left, page.width * 0.6F}) +
        18;
    canvas.text(detail, at + Vec{used, 5},
                {.size = 17, .color = canvas.colors().muted, .maxWidth = page.width - used});
    page.cutTop(16);
}

void drawPanel(Canvas& canvas, const Rect& area, std::optional<Color> edge) {
    const ThemeColors& colors = canvas.colors();
    const float radius = canvas.theme().cornerRadius;
    canvas.roundedFill(area, radius, colors.panel);
    canvas.outline(area, radius, 1, edge.value_or(mixed(colors.panel, colors.line, 0.6F)));
}

float drawCaption(Canvas& canvas, std::string_view text, Vec at, Align align, float maxWidth) {
    std::string capitals{text};
    for (char& letter : capitals)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    return canvas.text(capitals, at, {12, canvas.colors().muted, true, align, maxWidth, 1});
}

void shrinkToFit(Canvas& canvas, std::string_view text, TextStyle& style, float width) {
    style.maxWidth = 0;
    // In steps, since every size is rasterised anew.
    while (style.size >= 12 && canvas.textWidth(text, style) > width)
        style.size -= style.size > 40 ? 6 : 2;
    style.maxWidth = width;
}

float keycapWidth(Canvas& canvas, std::string_view label) {
    return std::max(keycapHeight, canvas.textWidth(label, keycapStyle) + 14);
}

float drawKeycap(Canvas& canvas, std::string_view label, Vec at) {
    const Rect cap{at.x, at.y - keycapHeight / 2, keycapWidth(canvas, label), keycapHeight};
    canvas.roundedFill(cap, canvas.theme().cornerRadius / 2,
                       mixed(canvas.colors().panel, canvas.colors().line, 0.7F));
    TextStyle style = keycapStyle;
    style.color = canvas.colors().text;
    canvas.text(label, cap.center(), style);
    return cap.width;
}

void drawChevron(Canvas& canvas, Vec center, float direction, Color color) {
    const Vec tip = center + Vec{3 * direction, 0};
    for (const float side : {-5.F, 5.F})
        canvas.line(tip, center + Vec{-2 * direction, side}, 2, color);
}

void drawVeil(Canvas& canvas, float strength) {
    canvas.fill(canvas.bounds(), faded(canvas.colors().background, strength));
    canvas.nextLayer();
}

} // namespace kickwell::app
