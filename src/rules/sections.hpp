#pragma once

#include "engine/mode.hpp"
#include "engine/ruleset.hpp"
#include "json/reader.hpp"

// Readers of a merged document. They report every problem, and what they give is fit to play only
// if there was no error.
namespace kickwell {

[[nodiscard]] Ruleset readRuleset(const json::Value& document, json::Diagnostics& diagnostics);
[[nodiscard]] Mode readMode(const json::Value& document, json::Diagnostics& diagnostics);

/// Every default, with those that are durations counted in ticks of `clock`.
[[nodiscard]] Ruleset defaultRules(const Clock& clock);

/// board, rotations, pieces, kicks, spawn, spins and palette.
void readPieceSections(json::Object& root, Ruleset& rules);
/// randomizer, previews and hold. It needs the pieces.
void readDealingSections(json::Object& root, Ruleset& rules);
/// gravity, ghost, the drops, lock, timing, handling, auto_shift, input_order and top_out.
void readMotionSections(json::Object& root, Ruleset& rules);
/// levels, back_to_back, scoring, attack, garbage and grades.
void readRewardSections(json::Object& root, Ruleset& rules);

} // namespace kickwell
