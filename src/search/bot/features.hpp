#pragma once

#include "search/bot/footprints.hpp"
#include "search/bot/search_state.hpp"
#include "search/bot/spin_slots.hpp"

namespace kickwell::bot {

/// How much a position has of what each weight is for. Those that are for locks stay 0.
using Features = Weights;

/// The cells that new pieces need.
struct SpawnArea {
    explicit SpawnArea(const Ruleset& rules);

    [[nodiscard]] int middle() const { return (left + right) / 2; }

    int row; ///< The lowest.
    int left;
    int right = 0;
    int room = 1; ///< The height that a stack can have.
};

/// Measures positions. docs/bot-weights.md describes each feature.
class FeatureMeter {
public:
    /// Of `weights` it uses what clears are worth, and which costly features are switched off.
    FeatureMeter(const Ruleset& rules, const Weights& weights, const Payoffs& payoffs,
                 const Conditions& conditions);

    /// The answer stays valid until the next call.
    [[nodiscard]] const Features& measure(const SearchState& state, const Deal& deal);

private:
    void measureHeights(const SearchState& state);
    [[nodiscard]] std::optional<SpinSlot> measureSlots(const Stack& stack);
    [[nodiscard]] Surface::Row measureReach();
    void measureOutline(int well);
    [[nodiscard]] int measureWell(int well, Surface::Row reach);
    void measureHoles();
    void measureChain(const Streak& streak);
    [[nodiscard]] int comboBonus(const Streak& streak, int lines, Spin spin) const;

    const Ruleset* rules_;
    Payoffs payoffs_;
    Conditions conditions_;
    SpawnArea spawn_;
    SlotFinder slots_;
    Footprints footprints_;
    int attackWeight_;
    bool keepsWell_;
    bool seeksSlots_;
    bool countsFits_;
    bool chainsPay_; ///< A long chain is worth more than a short one.
    Surface surface_;
    Features found_;
};

} // namespace kickwell::bot
