#pragma once

#include "rules/ruleset_loader.hpp"

namespace kickwell {

/// Starts the ruleset `name` in the player's folder, as a variant of the one that `base` means, and
/// returns its path. It never replaces a ruleset. Throws `std::runtime_error` saying why it cannot.
std::filesystem::path createRuleset(const RulesetLoader& loader, std::string name,
                                    std::string_view base);

} // namespace kickwell
