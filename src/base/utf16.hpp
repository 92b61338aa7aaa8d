#pragma once

#include <string_view>

namespace kickwell {

inline constexpr std::string_view littleEndianMark = "\xFF\xFE";
inline constexpr std::string_view bigEndianMark = "\xFE\xFF";

/// The byte-order mark of UTF-16 that a file starts with, or should have; empty if it is not
/// UTF-16. Our formats start with an ASCII character, so a zero byte beside that one tells the
/// order.
[[nodiscard]] std::string_view utf16MarkOf(std::string_view bytes);

} // namespace kickwell
