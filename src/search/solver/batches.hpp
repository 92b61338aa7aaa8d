#pragma once

#include "search/solver/pattern_search.hpp"

namespace kickwell {

/// Takes the part of a batch that is done, from 0 to 1. Throws `Cancelled` when the work must end.
using Report = std::function<void(double)>;

/// Deals the queues into batches, each of some orders of the same pieces, and works on those in
/// parallel. The first exception ends all the work, and is passed on.
void forEachBatch(const QueueList& queues, const Effort& effort, CancelToken cancel,
                  const std::function<void(const QueueNumbers&, const Report&)>& work);

} // namespace kickwell
