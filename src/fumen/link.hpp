#pragma once

#include <string>
#include <string_view>

namespace kickwell::fumen {

/// The digits of the code in a text, which may be a link, and in quotes, brackets or Markdown.
/// Throws `Error`.
[[nodiscard]] std::string digitsIn(std::string_view text);

} // namespace kickwell::fumen
