#include "app/render/canvas.hpp"

#include "app/render/shaping.hpp"
#include "base/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

// Each glyph is kept at a few offsets within a pixel, so that spacing stays even at small sizes.
constexpr int glyphPhases = 3;
constexpr float capitalHeight = 0.72F;
constexpr float lineSpacing = 1.42F;
constexpr char32_t ellipsis = U'…';
// More characters than any window has room for on one line.
constexpr std::size_t longestLine = 2000;

float shareBeforeAnchor(Align align) {
    if (align == Align::Left) return 0;
    return align == Align::Center ? 0.5F : 1;
}

/// Where to break `text`, of which `fitting` characters fit: at a space, or else after a slash.
std::size_t lineLength(std::u32string_view text, std::size_t fitting) {
    if (fitting == text.size()) return fitting;
    if (const std::size_t space = text.rfind(U' ', fitting);
        space != std::u32string_view::npos && space > 0)
        return space;
    const std::size_t slash = text.rfind(U'/', fitting - 1);
    return slash != std::u32string_view::npos && slash > 0 ? slash + 1 : fitting;
}

} // namespace

Typeface& Canvas::typefaceFor(char32_t character, bool bold) {
    const std::shared_ptr<Typeface>& own = bold ? theme_.bold : theme_.regular;
    if (own && own->has(character)) return *own;
    if (Typeface* installed = fonts_.typefaceFor(character, bold)) return *installed;
    if (theme_.regular) return *theme_.regular;
    return fonts_.usual(bold);
}

const Canvas::Glyph& Canvas::glyph(char32_t character, const TextStyle& style, int phase,
                                   bool swollen) {
    const auto pixels = static_cast<std::uint64_t>(std::max(1L, std::lround(style.size * scale_)));
    const bool tabular = style.tabular && character >= U'0' && character <= U'9';
    auto variant = static_cast<std::uint64_t>(phase);
    for (const bool flag : {style.bold, tabular, style.heavy, style.slanted, swollen})
        variant = variant * 2 + (flag ? 1 : 0);
    const auto [entry, isNew] = glyphs_.try_emplace(character | (variant << 32U) | (pixels << 40U));
    if (!isNew || isInvisible(character)) return entry->second;

    character = std::max(character, U' ');
    GlyphPicture picture = typefaceFor(character, style.bold || style.heavy)
                               .render(character, static_cast<int>(pixels),
                                       {static_cast<float>(phase) / glyphPhases, tabular,
                                        style.heavy, style.slanted, swollen});
    return entry->second = {atlas_.add(std::move(picture.image)), picture.offset, picture.advance,
                            picture.isColored};
}

float Canvas::advanceOf(char32_t character, const TextStyle& style) {
    const float advance = glyph(character, style, 0).advance / scale_;
    // Tracking would part a letter from its marks, and from the letters that it joins.
    return advance > 0 && !isJoinedForm(character) ? advance + style.tracking : advance;
}

float Canvas::widthOf(std::u32string_view shaped, const TextStyle& style) {
    float width = 0;
    for (const char32_t character : shaped) width += advanceOf(character, style);
    return width;
}

float Canvas::textWidth(std::string_view utf8, const TextStyle& style) {
    return widthOf(joined(composed(characters(utf8, 0, longestLine))), style);
}

std::size_t Canvas::countThatFits(std::u32string_view shaped, const TextStyle& style, float width) {
    std::size_t count = 0;
    for (; count < shaped.size(); ++count) {
        width -= advanceOf(shaped[count], style);
        if (width < -0.01F && count > 0) break;
    }
    return count;
}

void Canvas::drawGlyphs(std::u32string_view visual, Vec pen, const TextStyle& style, bool asEdge) {
    // Large letters gain nothing from phases, and would fill the atlas.
    const bool usesPhases = style.size * scale_ < 32;
    for (const char32_t character : visual) {
        const float x = pen.x * scale_ + (usesPhases ? 0.5F / glyphPhases : 0.5F);
        const int phase =
            usesPhases ? static_cast<int>((x - std::floor(x)) * glyphPhases) % glyphPhases : 0;
        const Glyph& shown = glyph(character, style, phase, asEdge);
        const Color ink = asEdge ? style.edge : style.color;
        blit(shown.sprite, Vec{std::floor(x), std::round(pen.y * scale_)} + shown.offset,
             shown.isColored ? Color{255, 255, 255, ink.a} : ink);
        pen.x += advanceOf(character, style);
    }
}

float Canvas::drawLine(std::u32string text, Vec at, const TextStyle& style) {
    std::u32string shaped = joined(text);
    if (style.maxWidth > 0 && countThatFits(shaped, style, style.maxWidth) < shaped.size()) {
        const std::size_t kept =
            countThatFits(shaped, style, style.maxWidth - advanceOf(ellipsis, style));
        text.erase(kept).push_back(ellipsis);
        shaped.erase(kept).push_back(ellipsis);
    }
    const float width = widthOf(shaped, style);
    const Vec pen{at.x - width * shareBeforeAnchor(style.align),
                  at.y + style.size * capitalHeight / 2};
    if (textObserver_)
        textObserver_(utf8::utf32to8(text),
                      toPixels({pen.x, at.y - style.size / 2, width, style.size}));
    const Scope scope{*this};
    if (style.scale != 1) transform({.scale = style.scale, .pivot = at});
    const std::u32string visual = inVisualOrder(std::move(shaped));
    if (style.edge.a > 0) drawGlyphs(visual, pen, style, true);
    drawGlyphs(visual, pen, style, false);
    return width;
}

float Canvas::text(std::string_view utf8, Vec at, const TextStyle& style) {
    return drawLine(composed(characters(utf8, 0, longestLine)), at, style);
}

std::vector<std::u32string> Canvas::wrapped(std::string_view utf8, float width,
                                            const TextStyle& style) {
    const std::u32string text = composed(utf8);
    const std::u32string shaped = joined(text);
    std::vector<std::u32string> lines;
    for (std::size_t start = 0; start < text.size();) {
        std::u32string_view rest = std::u32string_view(shaped).substr(start, longestLine);
        rest = rest.substr(0, rest.find(U'\n'));
        const std::size_t length = lineLength(rest, countThatFits(rest, style, width));
        lines.push_back(text.substr(start, length));
        start += length;
        if (text[start] == U' ' || text[start] == U'\n') ++start;
    }
    return lines;
}

float Canvas::paragraphHeight(std::string_view utf8, float width, const TextStyle& style) {
    return static_cast<float>(wrapped(utf8, width, style).size()) * style.size * lineSpacing;
}

float Canvas::paragraph(std::string_view utf8, const Rect& area, const TextStyle& style) {
    const float lineHeight = style.size * lineSpacing;
    Rect rest = area;
    const auto isFull = [&] { return rest.height < lineHeight - 0.5F; };
    const std::vector<std::u32string> rows = wrapped(utf8, area.width, style);
    for (std::size_t row = 0; row < rows.size() && !isFull(); ++row) {
        const Vec at{area.x + area.width * shareBeforeAnchor(style.align),
                     rest.cutTop(lineHeight).center().y};
        if (isFull() && row + 1 < rows.size()) {
            TextStyle cut = style;
            cut.maxWidth = area.width;
            drawLine(rows[row] + ellipsis, at, cut);
        } else {
            drawLine(rows[row], at, style);
        }
    }
    return area.height - rest.height;
}

} // namespace kickwell::app
