#include "match/statistics.hpp"

#include "engine/names.hpp"

#include <algorithm>

namespace kickwell {

void Statistics::count(const Event& event) {
    if (event.kind == EventKind::Held) ++holds;
    if (event.kind != EventKind::Locked) return;
    const LockResult& lock = event.lock;
    ++pieces;
    ++clears[indexOf(lock.spin)][std::min(lock.lines, limits::maxGridSize)];
    attack += lock.attack;
    longestCombo = std::max(longestCombo, lock.combo);
    backToBacks += lock.backToBack ? 1 : 0;
    perfectClears += lock.perfectClear ? 1 : 0;
}

} // namespace kickwell
