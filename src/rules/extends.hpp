#pragma once

#include "files/file_catalog.hpp"
#include "json/diagnostics.hpp"
#include "json/value.hpp"

namespace kickwell {

/// A document and, through `extends`, those that it is laid over.
struct Layers {
    std::vector<json::Value> documents; ///< the base first, all without `extends`; empty on failure
    std::vector<Location> locations;    ///< of each document
    std::vector<std::filesystem::path> files;
    json::Diagnostics diagnostics;
    Location top; ///< it has no name if the top document is in no file
};

/// Follows `extends` from the file that `reference` means, relative to `folder`.
[[nodiscard]] Layers readLayers(const FileCatalog& catalog, std::string_view reference,
                                const std::filesystem::path& folder);
[[nodiscard]] Layers readLayers(const FileCatalog& catalog, const Location& top);
/// Follows `extends` from a document that is in no file, as if it were in `folder`.
[[nodiscard]] Layers readLayers(const FileCatalog& catalog, const json::Value& top,
                                const std::filesystem::path& folder);

/// As `json::mergePatch`, but a null stays in `base` so that its key is still checked.
void layOver(json::Value& base, const json::Value& layer);

} // namespace kickwell
