#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kickwell {

/// A path in UTF-8, as messages show it, and the reverse.
[[nodiscard]] std::string pathText(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path textPath(std::string_view text);

} // namespace kickwell
