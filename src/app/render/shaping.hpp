#pragma once

#include <string>
#include <string_view>

// The steps from text as it is stored to the characters that are drawn, from left to right.
namespace kickwell::app {

/// The characters of UTF-8 text, with accents and Hangul composed, as fonts have them.
[[nodiscard]] std::u32string composed(std::string_view utf8);

/// Arabic letters in the forms that join them. Every character keeps its index.
[[nodiscard]] std::u32string joined(std::u32string text);
[[nodiscard]] bool isJoinedForm(char32_t character);

/// One line, with its right-to-left parts reversed and their brackets mirrored.
[[nodiscard]] std::u32string inVisualOrder(std::u32string line);

/// Whether a character only steers others, and is not drawn itself.
[[nodiscard]] bool isInvisible(char32_t character);

} // namespace kickwell::app
