#pragma once

#include "engine/random.hpp"
#include "rules/options/option.hpp"

#include <string>
#include <vector>

namespace kickwell::test {

/// A value in one of the forms of `syntax`, or null if those are all written by hand. Small numbers
/// and short times come most often. Checks between keys may still refuse it.
[[nodiscard]] json::Value drawValue(const options::Syntax& syntax,
                                    const std::vector<std::string>& pieceNames, Random& random);

/// An object with about half of `keys`, and so on inside it.
[[nodiscard]] json::Value drawKeys(const std::vector<options::Option>& keys,
                                   const std::vector<std::string>& pieceNames, Random& random);

} // namespace kickwell::test
