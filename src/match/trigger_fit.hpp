#pragma once

#include "match/mode.hpp"
#include "json/reader.hpp"

namespace kickwell {

/// Warns of each trigger that needs a move, a spin or a part of the board that the rules lack.
/// `mode` was read under `rules`, from `document`.
void warnOfIdleTriggers(const json::Field& document, const Mode& mode, const Ruleset& rules);

} // namespace kickwell
