#pragma once

#include "engine/ruleset.hpp"
#include "json/reader.hpp"

namespace kickwell {

/// Warns of kicks in a variant's own file that can never be tried, so that an edit which changes
/// nothing does not pass in silence.
void warnOfIdleKicks(const json::Field& document, const Ruleset& rules);

} // namespace kickwell
