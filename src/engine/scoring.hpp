#pragma once

#include "engine/ruleset.hpp"
#include "engine/state_kinds.hpp"
#include "kickwell/events.hpp"

namespace kickwell {

/// What earlier locks pass on to the next.
struct Streak {
    int clears = 0;          ///< Locks in a row, up to the last, that cleared lines.
    int comboFactor = 1;     ///< See `ScoringRules::comboFactorGrowth`.
    bool backToBack = false; ///< The last clear was one that keeps a chain going.
    int chain = 0;           ///< How many clears in a row, up to the last, were back-to-back.

    /// Accounts for a lock that clears nothing.
    void endCombo() {
        clears = 0;
        comboFactor = 1;
    }

    template <typename Visitor>
    void describe(Visitor& store) {
        store("clears", clears, stored::count);
        store("combo_factor", comboFactor, stored::Range{1, limits::maxPoints});
        store("back_to_back", backToBack);
        store("chain", chain, stored::count);
    }

    friend bool operator==(const Streak&, const Streak&) = default;
};

/// The facts about a lock on which its reward depends.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool perfect = false;
    int level = 1;
    int levelAfter = 1;
    std::int64_t softDropFrames = 0;
    int sonicDropRows = 0;
    std::int64_t spareFrames = 0; ///< The lock delay, less the time that the piece was in play.
    bool removesGarbage = false;
    Ticks now = 0; ///< The game's time, for the attack's margin.
};

/// What a lock earns, and `streak` as it is afterwards. The engine and the bot share this.
/// It leaves `clearedRows` and `sent` alone.
[[nodiscard]] LockResult reward(const Ruleset& rules, const Clear& clear, Streak& streak);

} // namespace kickwell
