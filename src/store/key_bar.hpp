#pragma once

#include <cstdint>

namespace kickwell {

/// When a game shows its keys under the board. `Auto` is for its first pieces.
enum class KeyBar : std::uint8_t { Auto, Always, Never };

} // namespace kickwell
