#pragma once

#include "engine/ruleset.hpp"
#include "rules/options/key_lines.hpp"

namespace kickwell {

/// Adds the lines of the record key that no row gives: those of the clock, the pieces with their
/// kicks, the randomizer's lists and the grades.
void noteHandWrittenKeys(options::KeyLines& lines, const Ruleset& rules);

} // namespace kickwell
