#pragma once

#include "json/diagnostics.hpp"
#include "json/value.hpp"

namespace kickwell {

/// Normalises one ruleset file (spellings of turns and states, `y_axis`), and lays it over `base`.
void layRulesetOver(json::Value& base, json::Value layer, json::Diagnostics& diagnostics);

} // namespace kickwell
