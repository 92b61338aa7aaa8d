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

/// One font file, read with FreeType. SFML's own fonts can only be measured on the thread that
/// draws, and have no tabular figures.
class Typeface {
public:
    /// Both throw `std::runtime_error` if this is neither a scalable font nor one of emoji.
    [[nodiscard]] static std::shared_ptr<Typeface> fromFile(const std::filesystem::path& path,
                                                            int index);
    [[nodiscard]] static std::shared_ptr<Typeface> fromBytes(std::string bytes);

    [[nodiscard]] bool has(char32_t character) const;

    /// `shift` moves the glyph right by a part of a pixel. With `tabular`, digits are equally wide.
    [[nodiscard]] GlyphPicture render(char32_t character, int pixels, float shift, bool tabular);

    struct Face;
    explicit Typeface(std::unique_ptr<Face> face);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

private:
    std::unique_ptr<Face> face_;
};

} // namespace kickwell::app
