#pragma once

#include "engine/position.hpp"
#include "json/reader.hpp"

#include <memory>

namespace kickwell {

[[nodiscard]] json::Value toJson(const SavedState& saved);

/// Null if the field is absent, or if anything in it is wrong.
[[nodiscard]] std::shared_ptr<const SavedState> readSavedState(const json::Field& field);

} // namespace kickwell
