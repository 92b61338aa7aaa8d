#pragma once

#include "search/move_generator.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace kickwell {

/// Is told now and then what part of the work is done, from 0 to 1, and returns whether to go on.
using KeepGoing = std::function<bool(double done)>;

/// The number of ways to place a whole queue on an empty board, without hold: the usual test of a
/// move generator. Placements that cover the same cells count once. Nothing, if it was stopped.
[[nodiscard]] std::optional<std::uint64_t> perft(const MoveGenerator& generator,
                                                 std::span<const PieceId> queue,
                                                 const KeepGoing& keepGoing = {});

} // namespace kickwell
