#pragma once

#include "store/records.hpp"

#include <set>

namespace kickwell {

inline constexpr std::size_t maxRecordsBytes = std::size_t{32} << 20U;

/// What records.json holds. An entry with anything wrong in it is left out; the others are read.
struct RecordsFile {
    RecordTables tables;
    std::set<std::string> damaged; ///< The keys of the tables that had something wrong.
    json::Diagnostics problems;
};

/// Reads entry by entry, and so needs little more memory than the text. Returns the document's top
/// with no more than its format; nothing if the syntax is bad.
[[nodiscard]] std::optional<json::Value> parseRecords(std::string_view bytes, RecordsFile& file,
                                                      json::Diagnostics& syntax);

/// The bytes of a file that holds `tables`. All that does not differ from `old`, which was parsed
/// from `bytes`, stays as it is written there. No bytes begin a new file.
[[nodiscard]] std::string recordsText(const RecordTables& tables, std::string_view bytes = {},
                                      const RecordsFile& old = {});

} // namespace kickwell
