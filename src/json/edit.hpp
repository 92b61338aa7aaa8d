#pragma once

#include "json/value.hpp"

#include <string>
#include <string_view>

namespace kickwell::json {

/// A file's bytes with the changes that turn `before` into `after`, and no others: its comments,
/// layout, line endings and encoding stay. The bytes must parse. `before` need not be all of the
/// document: a member that neither value has is left alone.
[[nodiscard]] std::string edited(std::string_view bytes, const Value& before, const Value& after);

} // namespace kickwell::json
