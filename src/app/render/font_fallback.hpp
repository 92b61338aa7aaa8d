#pragma once

#include "app/render/typeface.hpp"
#include "os/fonts.hpp"

#include <map>
#include <memory>
#include <utility>

namespace kickwell::app {

/// The system's fonts, Inter first. They are asked for once, when first needed.
[[nodiscard]] const os::SystemFonts& installedFonts();

/// Finds a typeface for each character. A font is opened when a character first needs it.
class FontFallback {
public:
    /// `fonts` must outlive this.
    explicit FontFallback(const os::SystemFonts& fonts) : fonts_(&fonts) {}

    /// Null if no usable font has the character.
    [[nodiscard]] Typeface* typefaceFor(char32_t character, bool bold);
    /// The one for plain text. Throws `std::runtime_error` if there is none.
    [[nodiscard]] Typeface& usual(bool bold);

private:
    const os::SystemFonts* fonts_;
    /// By file and face; null for one that cannot be used.
    std::map<std::pair<std::filesystem::path, int>, std::shared_ptr<Typeface>> opened_;
    std::map<std::pair<char32_t, bool>, Typeface*> chosen_;
};

} // namespace kickwell::app
