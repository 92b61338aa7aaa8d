#pragma once

#include "json/value.hpp"

namespace kickwell {

/// A hash of all that a replay says, but for its "checksum". It depends on the values alone, and
/// not on the encoding, the layout, the order of keys or the spelling of numbers.
[[nodiscard]] std::string checksumOf(const json::Value& document);

} // namespace kickwell
