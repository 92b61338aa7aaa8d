#pragma once

#include "app/render/canvas.hpp"
#include "app/ui/stat.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// What a game came to: the large panel of the results.
struct Verdict {
    std::vector<Stat> figures; ///< The first is the large one.
    std::string standing;      ///< Its place among the bests.
    std::string margin;        ///< By how much it beat the best before.
    std::string remarks;
    bool isBest = false; ///< It has beaten one.
    bool hasMedals = false;
    int medal = 0;         ///< From 0, for none, to 3.
    std::string nextMedal; ///< What the next one takes; empty after gold.
};

/// When the parts of the results arrive. Without motion, all are there from the start.
struct Unveiling {
    Unveiling(Time shownAt, const Look& look, bool hasMedal);

    /// How far the figures have counted up, from 0 to 1.
    [[nodiscard]] float counted(Time now) const;

    Time start;
    Time countedAt;
    Time medalAt;
    Time bestAt;
};

/// `finalValue` is what the large figure counts up to, and decides its size.
void drawVerdict(Canvas& canvas, const Rect& area, const Verdict& verdict,
                 std::string_view finalValue, const Unveiling& unveiling);

} // namespace kickwell::app
