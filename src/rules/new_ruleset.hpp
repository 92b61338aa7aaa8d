#pragma once

#include "rules/ruleset_loader.hpp"

namespace kickwell {

/// Where the player's file `name` would go. Throws `std::runtime_error` if that cannot be a file's
/// name, or is taken by another of the player's.
[[nodiscard]] std::filesystem::path pathForNewFile(const FileCatalog& catalog,
                                                   const std::string& name);

/// Editors read the schema from beside the player's files, to complete and check keys as one types.
void writeSchemaFor(const FileCatalog& catalog);

/// Starts the ruleset `name` in the player's folder, as a variant of the one that `base` means, and
/// returns its path. It never replaces a ruleset. Throws `std::runtime_error` saying why it cannot.
std::filesystem::path createRuleset(const RulesetLoader& loader, std::string name,
                                    std::string_view base);

} // namespace kickwell
