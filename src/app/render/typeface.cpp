#include "app/render/typeface.hpp"

#include "app/render/texture_atlas.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace kickwell::app {

struct Typeface::Face {
    std::string bytes; ///< FreeType reads them for as long as the library lives.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr; ///< Freed with the library.

    Face() {
        FT_Library opened = nullptr;
        if (FT_Init_FreeType(&opened) != 0) throw std::runtime_error("FreeType cannot start");
        library.reset(opened);
    }

    void check(FT_Error error) const {
        if (error != 0 || !(FT_IS_SCALABLE(face) || FT_HAS_COLOR(face)))
            throw std::runtime_error("this is not a TrueType or OpenType font");
    }

    /// Fonts such as Inter name their tabular figures, which saves shaping the text.
    [[nodiscard]] FT_UInt tabularGlyph(char32_t digit) const {
        constexpr std::array names{"zero.tf", "one.tf", "two.tf",   "three.tf", "four.tf",
                                   "five.tf", "six.tf", "seven.tf", "eight.tf", "nine.tf"};
        std::string name = names.at(digit - U'0'); // An older FreeType takes no const name.
        return FT_Get_Name_Index(face, name.data());
    }

    [[nodiscard]] float advanceOf(FT_UInt glyph) const {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING) != 0) return 0;
        return static_cast<float>(face->glyph->linearHoriAdvance) / 65536;
    }
};

namespace {

/// What the strokes of a heavy glyph gain in width, as a share of its size.
constexpr float heavyGain = 0.045F;

void reshape(FT_Outline& outline, int pixels, const GlyphShape& shape) {
    const auto length = [pixels](float share) {
        return static_cast<FT_Pos>(share * static_cast<float>(pixels) * 64);
    };
    if (shape.heavy) {
        FT_Outline_EmboldenXY(&outline, length(heavyGain), length(heavyGain / 2));
        FT_Outline_Translate(&outline, -length(heavyGain / 4), -length(heavyGain / 4));
    }
    if (shape.swollen) {
        const FT_Pos reach = std::max<FT_Pos>(80, length(0.05F));
        FT_Outline_Embolden(&outline, 2 * reach);
        FT_Outline_Translate(&outline, -reach, -reach);
    }
    if (shape.slanted) {
        const FT_Matrix shear{0x10000, 0x3400, 0, 0x10000};
        FT_Outline_Transform(&outline, &shear);
        FT_Outline_Translate(&outline, -length(0.07F), 0);
    }
}

Image imageOf(const FT_Bitmap& bitmap) {
    Image image{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), {}};
    image.rgba.reserve(std::size_t{bitmap.width} * bitmap.rows * 4);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.rgba.insert(image.rgba.end(),
                              {255, 255, 255, bitmap.buffer[y * bitmap.pitch + x]});
    return image;
}

/// From FreeType's premultiplied BGRA.
Image colorImageOf(const FT_Bitmap& bitmap) {
    Image image{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows), {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const unsigned char* pixel = &bitmap.buffer[y * bitmap.pitch + x * 4];
            for (const int channel : {2, 1, 0})
                image.rgba.push_back(
                    static_cast<std::uint8_t>(pixel[channel] * 255 / std::max<int>(1, pixel[3])));
            image.rgba.push_back(pixel[3]);
        }
    }
    return image;
}

/// Emoji fonts hold pictures of a few fixed sizes.
GlyphPicture scaledEmoji(FT_Face face, FT_UInt glyph, int pixels) {
    const FT_GlyphSlotRec& slot = *face->glyph;
    if (FT_Select_Size(face, face->num_fixed_sizes - 1) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) != 0 ||
        slot.bitmap.pixel_mode != FT_PIXEL_MODE_BGRA)
        return {};
    const auto side = static_cast<float>(std::max(slot.bitmap.width, slot.bitmap.rows));
    const float shown = std::round(static_cast<float>(pixels) * 1.15F);
    return {resampled(colorImageOf(slot.bitmap), {0, 0, side, side}, static_cast<int>(shown)),
            {0, -std::round(shown * 0.8F)},
            shown,
            true};
}

} // namespace

Typeface::Typeface(std::unique_ptr<Face> face) : face_(std::move(face)) {}

Typeface::~Typeface() = default;

std::shared_ptr<Typeface> Typeface::fromFile(const std::filesystem::path& path, int index) {
    auto face = std::make_unique<Face>();
    face->check(FT_New_Face(face->library.get(), path.string().c_str(), index, &face->face));
    return std::make_shared<Typeface>(std::move(face));
}

std::shared_ptr<Typeface> Typeface::fromBytes(std::string bytes) {
    auto face = std::make_unique<Face>();
    face->bytes = std::move(bytes);
    face->check(FT_New_Memory_Face(face->library.get(),
                                   reinterpret_cast<const FT_Byte*>(face->bytes.data()),
                                   static_cast<FT_Long>(face->bytes.size()), 0, &face->face));
    return std::make_shared<Typeface>(std::move(face));
}

bool Typeface::has(char32_t character) const {
    return FT_Get_Char_Index(face_->face, character) != 0;
}

GlyphPicture Typeface::render(char32_t character, int pixels, GlyphShape shape) {
    FT_Face face = face_->face;
    FT_UInt glyph = FT_Get_Char_Index(face, character);
    if (!FT_IS_SCALABLE(face)) return scaledEmoji(face, glyph, pixels);
    FT_Set_Pixel_Sizes(face, 0, pixels);
    float advance = face_->advanceOf(glyph);
    if (shape.tabular && character >= U'0' && character <= U'9') {
        if (const FT_UInt figure = face_->tabularGlyph(character); figure != 0) {
            glyph = figure;
            advance = face_->advanceOf(glyph);
        } else {
            const float slot = face_->advanceOf(FT_Get_Char_Index(face, U'0'));
            shape.shift += (slot - advance) / 2;
            advance = slot;
        }
    }

    FT_Vector pen{static_cast<FT_Pos>(shape.shift * 64), 0};
    FT_Set_Transform(face, nullptr, &pen);
    // A glyph far larger than its size comes from a damaged font, and is left out.
    const FT_Pos largest = FT_Pos{pixels} * 64 * 4;
    const FT_GlyphSlotRec& slot = *face->glyph;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0 ||
        slot.metrics.width > largest || slot.metrics.height > largest)
        return {.advance = advance};
    if (shape.heavy && advance > 0) advance += static_cast<float>(pixels) * heavyGain / 2;
    if (slot.format == FT_GLYPH_FORMAT_OUTLINE) reshape(face->glyph->outline, pixels, shape);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT) != 0) return {.advance = advance};
    return {imageOf(slot.bitmap),
            {static_cast<float>(slot.bitmap_left), static_cast<float>(-slot.bitmap_top)},
            advance};
}

} // namespace kickwell::app
