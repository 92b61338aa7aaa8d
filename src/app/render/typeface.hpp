#pragma once

#include "app/platform/frame.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace kickwell::app {

struct GlyphPicture {
    Image image; ///< White, with the glyph in its opacity, unless it is coloured.
    Vec offset;  ///< From the pen on the baseline to the image's top-left corner.
    float advance = 0;
    bool isColored = false;
};

/// How a glyph departs from its font's design.
struct GlyphShape {
    float shift = 0;      ///< To the right, by a part of a pixel.
    bool tabular = false; ///< Digits are equally wide.
    bool heavy = false;
    bool slanted = false;
    bool swollen = false; ///< Grown all round, to stand behind itself as an outline.
};

/// One font file, read with FreeType. SFML's own fonts can only be measured on the thread that
/// draws, and have no tabular figures.
class Typeface {
public:
    /// Both throw `std::runtime_error` if this is neither a scalable font nor one of emoji.
    [[nodiscard]] static std::shared_ptr<Typeface> fromFile(const std::filesystem::path& path,
                                                            int index);
    [[nodiscard]] static std::shared_ptr<Typeface> fromBytes(std::string bytes);

    [[nodiscard]] bool has(char32_t character) const;

    [[nodiscard]] GlyphPicture render(char32_t character, int pixels, GlyphShape shape);

    struct Face;
    explicit Typeface(std::unique_ptr<Face> face);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

private:
    std::unique_ptr<Face> face_;
};

} // namespace kickwell::app
