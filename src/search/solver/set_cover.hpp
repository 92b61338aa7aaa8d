#pragma once

#include "search/solver/pattern_search.hpp"

namespace kickwell {

struct FewestPictures {
    std::vector<std::size_t> chosen; ///< Places among the pictures, in rising order.
    std::size_t lowerBound = 0;      ///< No fewer will do.

    [[nodiscard]] bool isSmallest() const { return chosen.size() == lowerBound; }
};

inline constexpr std::uint64_t usualCoverWork = 10'000'000'000;

/// The fewest pictures that serve every queue which any of them does: a set cover, by branch and
/// bound. After so much `work`, a nanosecond or so each, it settles for the best that it has found.
/// Throws `Cancelled`.
[[nodiscard]] FewestPictures fewestPictures(std::span<const CoveredPicture> pictures,
                                            CancelToken cancel = {},
                                            const std::function<void(double)>& onProgress = {},
                                            std::uint64_t work = usualCoverWork);

} // namespace kickwell
