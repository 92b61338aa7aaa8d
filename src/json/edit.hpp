#pragma once

#include "json/value.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace kickwell::json {

/// A file's bytes with the changes that turn `before` into `after`, and no others: its comments,
/// layout, line endings and encoding stay. The bytes must parse. `before` need not be all of the
/// document: a member that neither value has is left alone.
[[nodiscard]] std::string edited(std::string_view bytes, const Value& before, const Value& after);

/// What becomes of a member that has not changed, and that a document does not have.
enum class Gaps : std::uint8_t { Keep, Fill };

/// Gives an object that means `before` the members in which `after` differs, at any depth. The
/// others stay as they were written.
void writeChangedMembers(Value& document, const Value& before, const Value& after, Gaps gaps);

} // namespace kickwell::json
