#pragma once

#include "engine/ruleset.hpp"
#include "rules/options/option.hpp"
#include "json/diagnostics.hpp"

namespace kickwell {

/// Every key of a ruleset, in the order of the reference.
[[nodiscard]] const std::vector<options::Option>& rulesetOptions();

/// Reads a merged document and reports every problem. The result is fit to play only if there was
/// no error.
[[nodiscard]] Ruleset readRuleset(const json::Value& document, json::Diagnostics& diagnostics);

/// Sixteen hexadecimal digits that stand for the values that shape a game and differ from the
/// defaults. Stored records depend on them.
[[nodiscard]] std::string recordKeyOf(const Ruleset& rules);

} // namespace kickwell
