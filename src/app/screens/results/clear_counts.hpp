#pragma once

#include "match/recorder.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

struct ClearCount {
    std::string name;
    int count = 0;
    bool isSpecial = false; ///< It is more than a plain clear of up to three lines.
};

/// The first seat's clears by kind, the finest first, under the names that play gave them.
[[nodiscard]] std::vector<ClearCount> clearCountsOf(const Recorder& recorder);

} // namespace kickwell::app
