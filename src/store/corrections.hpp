#pragma once

#include "rules/ruleset_loader.hpp"

namespace kickwell {

/// The record key that a ruleset had before the shipped file that it is, or extends, was corrected;
/// otherwise its own. data/corrections.json lists the corrections.
[[nodiscard]] std::string firstRecordKey(const LoadedRuleset& rules);

} // namespace kickwell
