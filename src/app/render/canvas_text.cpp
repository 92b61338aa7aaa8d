#include "app/render/canvas.hpp"

#include <bit>
#include <cmath>

namespace kickwell::app {
namespace {

// Each glyph is kept at a few offsets within a pixel, so that spacing stays even at small sizes.
constexpr int glyphPhases = 3;
constexpr float capitalHeight = 0.72F;
constexpr float lineSpacing = 1.42F;
constexpr std::string_view ellipsis = "…";

/// Removes the first character of UTF-8 text and returns it. Control characters become spaces.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) {
        text.remove_prefix(1);
        return length == 0 ? std::max<char32_t>(lead, U' ') : U'?';
    }
    char32_t character = lead & (0xFFU >> (length + 1));
    for (const char byte : text.substr(1, length - 1))
        character = (character << 6U) | (static_cast<std::uint8_t>(byte) & 0x3FU);
    text.remove_prefix(length);
    return character;
}

float shareBeforeAnchor(Align align) {
    if (align == Align::Left) return 0;
    return align == Align::Center ? 0.5F : 1;
}

} // namespace

const Canvas::Glyph& Canvas::glyph(char32_t character, const TextStyle& style, int phase) {
    const auto pixels = static_cast<std::uint64_t>(std::max(1L, std::lround(style.size * scale_)));
    const bool tabular = style.tabular && character >= U'0' && character <= U'9';
    const std::uint64_t variant = phase * 4 + (style.bold ? 2 : 0) + (tabular ? 1 : 0);
    const auto [entry, isNew] = glyphs_.try_emplace(character | (variant << 32U) | (pixels << 40U));
    if (!isNew) return entry->second;

    const auto& faces = style.bold ? theme_.bold : theme_.regular;
    const auto face = std::find_if(faces.begin(), faces.end() - 1, [&](const auto& candidate) {
        return candidate->has(character);
    });
    GlyphPicture picture = (*face)->render(character, static_cast<int>(pixels),
                                           static_cast<float>(phase) / glyphPhases, tabular);
    return entry->second = {atlas_.add(std::move(picture.image)), picture.offset, picture.advance};
}

float Canvas::advanceOf(char32_t character, const TextStyle& style) {
    return glyph(character, style, 0).advance / scale_ + style.tracking;
}

float Canvas::textWidth(std::string_view utf8, const TextStyle& style) {
    float width = 0;
    while (!utf8.empty()) width += advanceOf(takeCharacter(utf8), style);
    return width;
}

std::size_t Canvas::bytesThatFit(std::string_view utf8, const TextStyle& style, float width) {
    std::size_t fitting = 0;
    for (std::string_view rest = utf8; !rest.empty(); fitting = utf8.size() - rest.size()) {
        width -= advanceOf(takeCharacter(rest), style);
        if (width < -0.01F && fitting > 0) break;
    }
    return fitting;
}

void Canvas::writeLine(std::string_view utf8, Vec& pen, const TextStyle& style) {
    // Large letters gain nothing from phases, and would fill the atlas.
    const bool usesPhases = style.size * scale_ < 32;
    while (!utf8.empty()) {
        const float x = pen.x * scale_ + (usesPhases ? 0.5F / glyphPhases : 0.5F);
        const int phase =
            usesPhases ? static_cast<int>((x - std::floor(x)) * glyphPhases) % glyphPhases : 0;
        const Glyph& shown = glyph(takeCharacter(utf8), style, phase);
        blit(shown.texels, Vec{std::floor(x), std::round(pen.y * scale_)} + shown.offset,
             style.color);
        pen.x += shown.advance / scale_ + style.tracking;
    }
}

float Canvas::text(std::string_view utf8, Vec at, const TextStyle& style) {
    const bool isCut =
        style.maxWidth > 0 && bytesThatFit(utf8, style, style.maxWidth) < utf8.size();
    const std::string_view ending = isCut ? ellipsis : "";
    if (isCut)
        utf8 = utf8.substr(0, bytesThatFit(utf8, style, style.maxWidth - textWidth(ending, style)));
    const float width = textWidth(utf8, style) + textWidth(ending, style);
    Vec pen{at.x - width * shareBeforeAnchor(style.align), at.y + style.size * capitalHeight / 2};
    if (textObserver_)
        textObserver_(std::string{utf8}.append(ending),
                      toPixels({pen.x, at.y - style.size / 2, width, style.size}));
    writeLine(utf8, pen, style);
    writeLine(ending, pen, style);
    return width;
}

std::vector<std::string_view> Canvas::wrapped(std::string_view utf8, float width,
                                              const TextStyle& style) {
    std::vector<std::string_view> lines;
    while (!utf8.empty()) {
        const std::string_view rest = utf8.substr(0, utf8.find('\n'));
        std::size_t length = bytesThatFit(rest, style, width);
        if (const std::size_t space = rest.rfind(' ', length);
            length < rest.size() && space != std::string_view::npos && space > 0)
            length = space;
        else if (const std::size_t slash = rest.rfind('/', length - 1);
                 length < rest.size() && slash != std::string_view::npos && slash > 0)
            length = slash + 1;
        lines.push_back(rest.substr(0, length));
        utf8.remove_prefix(length);
        if (utf8.starts_with(' ') || utf8.starts_with('\n')) utf8.remove_prefix(1);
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
    const std::vector<std::string_view> rows = wrapped(utf8, area.width, style);
    for (std::size_t row = 0; row < rows.size() && !isFull(); ++row) {
        const Vec at{area.x + area.width * shareBeforeAnchor(style.align),
                     rest.cutTop(lineHeight).center().y};
        if (isFull() && row + 1 < rows.size()) {
            TextStyle cut = style;
            cut.maxWidth = area.width;
            text(std::string{rows[row]}.append(ellipsis), at, cut);
        } else {
            text(rows[row], at, style);
        }
    }
    return area.height - rest.height;
}

} // namespace kickwell::app
