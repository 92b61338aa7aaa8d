#pragma once

#include "store/records.hpp"

#include <map>

namespace kickwell {

using RecordTables = std::map<std::string, RecordTable>;

/// An entry with anything wrong in it is reported and left out; the others are still read.
[[nodiscard]] RecordTables readRecords(const json::Value& document, json::Diagnostics& diagnostics);

/// Replaces the tables of `document`, keeping any unknown keys of it and of them.
void writeRecords(json::Value& document, const RecordTables& tables);

} // namespace kickwell
