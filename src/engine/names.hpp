#pragma once

#include "kickwell/types.hpp"

#include <array>
#include <cstddef>
#include <string_view>

// How files and the command line spell the engine's enumerations, in the order of the enumerators.
namespace kickwell {

inline constexpr std::array<std::string_view, 9> actionNames{
    "left", "right", "soft_drop", "sonic_drop", "hard_drop", "cw", "ccw", "180", "hold"};
inline constexpr std::array<std::string_view, 4> stateNames{"0", "R", "2", "L"};
inline constexpr std::array<std::string_view, 3> spinNames{"none", "mini", "full"};
inline constexpr std::array<std::string_view, 3> gameOverNames{"block_out", "lock_out", "top_out"};

template <typename Enum>
[[nodiscard]] constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

[[nodiscard]] constexpr std::string_view nameOf(Action action) {
    return actionNames[indexOf(action)];
}
[[nodiscard]] constexpr std::string_view nameOf(Spin spin) { return spinNames[indexOf(spin)]; }
[[nodiscard]] constexpr std::string_view nameOf(GameOver reason) {
    return gameOverNames[indexOf(reason)];
}

} // namespace kickwell
