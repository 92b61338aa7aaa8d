#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace kickwell {

/// The state that `text` names: 0, R, 2 or L in either case, with 1 for R and 3 for L.
[[nodiscard]] std::optional<std::size_t> parseState(std::string_view text);

/// A turn's one normal spelling, such as "0>R".
[[nodiscard]] std::string turnName(std::size_t from, std::size_t to);

/// The normal spelling of a turn written as "0>R", "0->r", "0>1" or the like.
[[nodiscard]] std::optional<std::string> normalTurnName(std::string_view text);

} // namespace kickwell
