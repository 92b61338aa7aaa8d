#pragma once

#include "fumen/fumen.hpp"
#include "json/reader.hpp"

// Pages as `kickwell fumen` prints and reads them.
namespace kickwell::fumen {

/// The field from its highest filled row down to the floor, in `cellLetters`.
[[nodiscard]] json::Grid gridOf(const Page& page);

/// Replaces the field. A letter that is no piece's is grey. Throws `Error` if the grid's rows are
/// not as wide as a fumen's, or are filled too high.
void setField(Page& page, const json::Grid& grid);

/// `{"pages": [...]}`.
[[nodiscard]] json::Value toJson(std::span<const Page> pages);

/// The reverse. What a page leaves out follows from the page before it.
[[nodiscard]] std::vector<Page> readPages(const json::Value& document,
                                          json::Diagnostics& diagnostics);

} // namespace kickwell::fumen
