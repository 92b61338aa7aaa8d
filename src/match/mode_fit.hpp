#pragma once

#include "match/game_loader.hpp"

namespace kickwell {

/// Warns, in the mode's file, of each part of its stack and garbage that these rules have no room
/// for.
void warnOfMisfits(const LoadedMode& mode, const Ruleset& rules, json::Diagnostics& diagnostics);

} // namespace kickwell
