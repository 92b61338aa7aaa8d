#pragma once

#include "app/audio/score.hpp"

#include <string>
#include <string_view>

namespace kickwell::app::sound {

/// Reads a JSON score, which loops. Throws `json::Error`.
[[nodiscard]] Score readScore(std::string_view bytes, const std::string& fileName);

} // namespace kickwell::app::sound
