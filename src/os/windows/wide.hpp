#pragma once

#include <utf8.h>

#include <string>
#include <string_view>

namespace kickwell::os {

/// UTF-8 as the system's calls take it.
[[nodiscard]] inline std::wstring wide(std::string_view text) {
    const std::u16string units = utf8::utf8to16(utf8::replace_invalid(text));
    return {units.begin(), units.end()};
}

} // namespace kickwell::os
