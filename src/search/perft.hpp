#pragma once

#include "search/move_generator.hpp"

#include <cstdint>
#include <functional>
#include <span>

namespace kickwell {

/// Is told now and then what part of the work is done, from 0 to 1.
using PerftProgress = std::function<void(double done)>;

/// The number of ways to place a whole queue on an empty board, without hold: the usual test of a
/// move generator. Placements that cover the same cells count once. Throws `Cancelled`.
[[nodiscard]] std::uint64_t perft(const MoveGenerator& generator, std::span<const PieceId> queue,
                                  CancelToken cancel = {}, const PerftProgress& onProgress = {});

} // namespace kickwell
