#pragma once

#include "engine/position.hpp"
#include "match/mode_state.hpp"
#include "json/reader.hpp"

#include <memory>

namespace kickwell {

[[nodiscard]] json::Value toJson(const SavedState& saved);

/// Null if the field is absent, or if anything in it is wrong.
[[nodiscard]] std::shared_ptr<const SavedState> readSavedState(const json::Field& field);

[[nodiscard]] json::Value toJson(const SavedMode& saved);
[[nodiscard]] std::optional<SavedMode> readSavedMode(const json::Field& field);

} // namespace kickwell
