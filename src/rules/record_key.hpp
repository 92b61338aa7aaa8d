#pragma once

#include "engine/mode.hpp"
#include "engine/ruleset.hpp"

namespace kickwell {

/// Sixteen hexadecimal digits that stand for the values that shape a game and differ from the
/// defaults. Stored records depend on them: a new option adds a line, and no line ever changes.
[[nodiscard]] std::string recordKeyOf(const Ruleset& rules);
[[nodiscard]] std::string recordKeyOf(const Mode& mode);

} // namespace kickwell
