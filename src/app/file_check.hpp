#pragma once

#include "files/file_catalog.hpp"
#include "json/diagnostics.hpp"

#include <cstdint>

namespace kickwell::app {

/// The files that only the window reads.
enum class FileKind : std::uint8_t {
    Theme,
    Music,
    Effects,
    Preset,
    PadLayout,
    PadMappings,
    Settings
};

/// Reads a file as the game would, and gives every problem. A theme's is its theme.json.
/// Throws `std::runtime_error` in a build without a window.
[[nodiscard]] json::Diagnostics checkFile(FileKind kind, const Location& file);

} // namespace kickwell::app
