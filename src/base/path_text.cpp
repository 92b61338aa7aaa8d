#include "base/path_text.hpp"

namespace kickwell {

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path textPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace kickwell
