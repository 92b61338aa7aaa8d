#pragma once

#include "match/recording.hpp"

// What replays of format 1 leave unsaid. All that they do say is spelled as in format 2.
namespace kickwell {

[[nodiscard]] bool isFormat1(const json::Value& document);

/// Marks the bots and a forfeit, as far as the names and the outcome tell them.
void migrateFromFormat1(ReplaySummary& summary);

/// Sets the rules by which its match was played.
void migrateFromFormat1(Replay& replay);

} // namespace kickwell
