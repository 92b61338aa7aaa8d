#include "app/render/font_fallback.hpp"

#include <stdexcept>

namespace kickwell::app {
namespace {

std::shared_ptr<Typeface> typefaceOrNull(const os::FontFile& file) {
    try {
        return Typeface::fromFile(file.path, file.index);
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

} // namespace

const os::SystemFonts& installedFonts() {
    static const os::SystemFonts fonts("Inter");
    return fonts;
}

Typeface* FontFallback::typefaceFor(char32_t character, bool bold) {
    const auto [choice, isNew] = chosen_.try_emplace({character, bold});
    if (!isNew) return choice->second;
    for (const os::FontFile& file :
         fonts_->having(character, bold ? os::FontWeight::Bold : os::FontWeight::Regular)) {
        const auto [face, isUntried] = opened_.try_emplace({file.path, file.index});
        if (isUntried) face->second = typefaceOrNull(file);
        if (face->second && face->second->has(character))
            return choice->second = face->second.get();
    }
    return nullptr;
}

Typeface& FontFallback::usual(bool bold) {
    if (Typeface* face = typefaceFor(U'A', bold)) return *face;
    throw std::runtime_error("no font with Latin letters is installed; install any TrueType or "
                             "OpenType font, such as Inter");
}

} // namespace kickwell::app
