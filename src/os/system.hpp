#pragma once

#include <string_view>

namespace kickwell::os {

/// The system this program was built for, as data files name it; empty for any other.
[[nodiscard]] constexpr std::string_view systemName() {
#if defined(_WIN32)
    return "windows";
#elif defined(__APPLE__)
    return "macos";
#elif defined(__linux__)
    return "linux";
#else
    return {};
#endif
}

} // namespace kickwell::os
