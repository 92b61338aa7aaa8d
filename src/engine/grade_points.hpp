#pragma once

#include "engine/limits.hpp"
#include "engine/reward_rules.hpp"
#include "engine/state_kinds.hpp"

namespace kickwell {

/// The hidden grade, and the points towards the next one.
struct GradePoints {
    int grade = 0;
    int points = 0;
    int combo = 0; ///< The clears that were big enough to count, in the present run of clears.
    Ticks decayTimer = 0;

    /// Accounts for a lock, which may have cleared nothing.
    void award(const GradePointRules& rules, int lines, int level);

    /// Accounts for a tick in which a piece is in play.
    void tick(const GradePointRules& rules);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("grade", grade, stored::Range{0, limits::maxHiddenGrade});
        store("points", points, stored::Range{0, limits::maxPoints});
        store("combo", combo, stored::count);
        store("decay_timer", decayTimer, stored::Time{});
    }

    friend bool operator==(const GradePoints&, const GradePoints&) = default;
};

} // namespace kickwell
