#pragma once

#include "rules/options/option.hpp"
#include "json/diagnostics.hpp"

namespace kickwell {

/// Acts on "replace" in each table and section of `layer` before it is laid over `base`, and takes
/// that key out. Warns of a table that has none but seems meant to replace the inherited one.
void prepareTables(json::Value& base, json::Value& layer, const std::vector<options::Option>& keys,
                   json::Diagnostics& diagnostics);

} // namespace kickwell
