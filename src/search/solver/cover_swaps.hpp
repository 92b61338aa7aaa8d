#pragma once

#include "base/cancel.hpp"

#include <cstdint>
#include <vector>

namespace kickwell {

/// Rising numbers: the pictures that serve a queue, or the queues that a picture serves.
using Members = std::vector<std::uint32_t>;

/// For each member, the sets that have it.
[[nodiscard]] std::vector<Members> transposed(const std::vector<Members>& sets);

/// A small set of pictures that has one of each queue's choices, by local search: it swaps one
/// picture for another, and gives ever more weight to the queues left out. It stops at a set of
/// `enough`, or after so much `work`; with too little, it has none. Throws `Cancelled`.
[[nodiscard]] Members coverBySwaps(const std::vector<Members>& choicesByQueue, std::size_t enough,
                                   std::uint64_t work, CancelToken cancel);

} // namespace kickwell
