#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace kickwell::os {

enum class FontWeight : std::uint8_t { Regular, Bold };

/// The font files on this system that suit the game, best first: Inter, then the platform's own.
/// The bold list ends with the regular faces. Empty if none is installed.
[[nodiscard]] std::vector<std::filesystem::path> fontCandidates(FontWeight weight);

} // namespace kickwell::os
