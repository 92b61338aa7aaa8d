#pragma once

#include "app/audio/song.hpp"

#include <string>
#include <string_view>

namespace kickwell::app::sound {

/// Reads a JSON song, which loops. Throws `json::Error`.
[[nodiscard]] Song readSong(std::string_view bytes, const std::string& fileName);

} // namespace kickwell::app::sound
