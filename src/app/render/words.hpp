#pragma once

#include "base/plural.hpp"
#include "engine/ruleset.hpp"
#include "kickwell/events.hpp"

#include <chrono>
#include <string>

// The game's figures and events as players read them.
namespace kickwell::app {

/// "1:23.45", with this many decimals (0 to 3); hours appear when there are any.
[[nodiscard]] std::string clockText(std::chrono::microseconds time, int decimals = 2);

/// "2.35": `amount` / `per`, or 0 if `per` is 0.
[[nodiscard]] std::string rateText(double amount, double per, int decimals = 2);

/// "Single", "Quad", "7 lines"; empty for none.
[[nodiscard]] std::string clearName(int lines);

/// "T-spin", "Mini T-spin"; empty for none.
[[nodiscard]] std::string spinName(std::string_view piece, Spin spin);

/// "Block out", and a whole sentence that names and explains it.
[[nodiscard]] std::string_view gameOverTitle(GameOver reason);
[[nodiscard]] std::string_view gameOverExplanation(GameOver reason);

} // namespace kickwell::app
