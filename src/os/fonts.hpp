#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace kickwell::os {

enum class FontWeight : std::uint8_t { Regular, Bold };

struct FontFile {
    std::filesystem::path path;
    int index = 0; ///< Of the face within the file, as FreeType counts.
};

/// The fonts that are installed, in the order that the system recommends in place of `family`.
class SystemFonts {
public:
    explicit SystemFonts(const char* family);
    ~SystemFonts();
    SystemFonts(const SystemFonts&) = delete;
    SystemFonts& operator=(const SystemFonts&) = delete;

    /// Best first. No font file is opened.
    [[nodiscard]] std::vector<FontFile> having(char32_t character, FontWeight weight) const;

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace kickwell::os
