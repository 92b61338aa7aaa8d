#pragma once

#include "match/mode.hpp"
#include "rules/options/option.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/diagnostics.hpp"

namespace kickwell {

/// Every key of a mode, in the order of the reference.
[[nodiscard]] const std::vector<options::Option>& modeOptions();

/// Reads a merged document and reports every problem, but for those that depend on a ruleset. The
/// result is fit to play only if there was no error.
[[nodiscard]] Mode readMode(const json::Value& document, json::Diagnostics& diagnostics);

/// The same, with what depends on the rules that it is played under.
[[nodiscard]] Mode readModeUnder(const LoadedRuleset& rules, const json::Value& document,
                                 json::Diagnostics& diagnostics);

/// As for a ruleset. The mode's "ruleset" and "rules" count in the key of the rules instead.
[[nodiscard]] std::string recordKeyOf(const Mode& mode);

} // namespace kickwell
