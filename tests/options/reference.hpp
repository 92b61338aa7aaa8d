#pragma once

#include "rules/options/option.hpp"

#include <map>

namespace kickwell::options {

/// The JSON schema of a file with these keys. It takes the `definitions` that it refers to.
[[nodiscard]] json::Value schemaOfFile(const std::string& title, const std::string& description,
                                       const std::vector<Option>& keys,
                                       const json::Value& definitions);

/// Texts by path.
using Pages = std::map<std::string, std::string>;

/// `pages`, with a new table after each `<!-- generated: TOPIC, TOPIC -->`, up to `<!-- end -->`.
/// Throws if an option's topic has no table.
[[nodiscard]] Pages withTables(Pages pages, const std::vector<Option>& options);

} // namespace kickwell::options
