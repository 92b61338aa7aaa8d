#pragma once

#include "app/platform/frame.hpp"

#include <string_view>

namespace kickwell::app {

constexpr int maxImageSide = 4096;

/// Decodes a PNG file's bytes; needs no display. Throws `std::runtime_error` with the cause (the
/// caller names the file) if they are no PNG, are damaged, or hold a side over `maxImageSide`.
[[nodiscard]] Image decodePng(std::string_view bytes);

} // namespace kickwell::app
