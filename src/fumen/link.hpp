#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::fumen {

/// A code and any words after it, since only its pages tell where it ends.
struct CodeText {
    std::string digits;
    std::vector<std::size_t> blanks;  ///< Where in `digits` the text has white space.
    std::optional<std::string> stray; ///< The character after them, if it can end no code.
};

/// The code in a text, which may be a link, and in quotes, brackets or Markdown. Throws `Error`.
[[nodiscard]] CodeText codeIn(std::string_view text);

} // namespace kickwell::fumen
