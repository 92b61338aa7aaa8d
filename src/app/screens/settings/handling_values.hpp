#pragma once

#include "engine/ruleset.hpp"

#include <chrono>
#include <optional>
#include <string>

// How the values of handling are shown and stepped.
namespace kickwell::app {

/// How far one press changes a duration.
enum class HandlingStep : std::uint8_t { Millisecond, FiveMilliseconds, TenthOfFrame, Frame };
inline constexpr std::array<std::string_view, 4> handlingStepNames{"1 ms", "5 ms", "0.1 frame",
                                                                   "1 frame"};

/// The nearest multiple of `size`.
[[nodiscard]] std::chrono::microseconds roundedTime(std::chrono::duration<double, std::micro> time,
                                                    HandlingStep size, const Clock& clock);

/// The next multiple of `size` below (-1) or above (1) `time`, from 0 to `longest`.
[[nodiscard]] std::chrono::microseconds steppedTime(std::chrono::microseconds time, int step,
                                                    HandlingStep size, const Clock& clock,
                                                    std::chrono::microseconds longest);

/// From "83", "83 ms" or "5.5f". Nothing for other text, or beyond `longest`.
[[nodiscard]] std::optional<std::chrono::microseconds>
typedTime(std::string_view text, const Clock& clock, std::chrono::microseconds longest);

/// "167 ms · 10.0 f".
[[nodiscard]] std::string handlingTimeText(std::chrono::microseconds time, const Clock& clock);

/// "20 × gravity", "30 rows/s" or "Instant".
[[nodiscard]] std::string softDropText(const SoftDropSpeed& speed, const Clock& clock);

} // namespace kickwell::app
