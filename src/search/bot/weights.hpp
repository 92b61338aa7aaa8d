#pragma once

#include "search/bot/objective.hpp"
#include "search/bot/situation.hpp"

#include <array>
#include <string_view>

namespace kickwell::bot {

/// The score of each feature of a lock or a stack. docs/bot-weights.md describes them.
struct Weights {
    int attack = 0;
    int points = 0;
    int line = 0;
    int burn = 0;
    int wastedSpinner = 0;
    int landing = 0;
    int goal = 0;
    int peril = 0;

    int height = 0;
    int upperHalf = 0;
    int upperQuarter = 0;
    int middle = 0;
    int mass = 0;
    int massSquared = 0;
    int waiting = 0;

    int bump = 0;
    int bumpSquared = 0;
    int cliff = 0;
    int flat = 0;
    int pit = 0;
    int shaft = 0;
    int misfit = 0;
    int tightFit = 0;
    int edge = 0;
    int climb = 0;
    int cutOff = 0;

    int cavity = 0;
    int overhang = 0;
    int holedRow = 0;
    int cover = 0;
    int roof = 0;
    int buryingRow = 0;
    int digCell = 0;

    int backToBack = 0;
    int chainPercent = 0;
    int chainStart = 0;
    int comboPercent = 0;
    int readyComboPercent = 0;
    int heldSpinner = 0;
    int heldLong = 0;

    int wellPercent = 0;
    int wellFull = 0;
    int wellWait = 0;
    int wellAtWall = 0;
    int wellDistance = 0;
    int wellCutOff = 0;

    int notch = 0;
    int slot = 0;
    int slotPercent = 0;
    int slotReady = 0;
    int slotGap = 0;
    int slotWait = 0;
    int nextSlot = 0;
    int nextSlotPercent = 0;

    friend bool operator==(const Weights&, const Weights&) = default;
};

inline constexpr int maxWeight = 10'000;

struct WeightKey {
    std::string_view name;
    int Weights::* member;
    int parts = 1; ///< Its feature is counted in so many parts of a unit.
};

inline constexpr std::array weightKeys{
    WeightKey{"attack", &Weights::attack},
    WeightKey{"points", &Weights::points},
    WeightKey{"line", &Weights::line},
    WeightKey{"burn", &Weights::burn},
    WeightKey{"wasted_spinner", &Weights::wastedSpinner},
    WeightKey{"landing", &Weights::landing},
    WeightKey{"goal", &Weights::goal},
    WeightKey{"peril", &Weights::peril},
    WeightKey{"height", &Weights::height},
    WeightKey{"upper_half", &Weights::upperHalf},
    WeightKey{"upper_quarter", &Weights::upperQuarter},
    WeightKey{"middle", &Weights::middle, 10},
    WeightKey{"mass", &Weights::mass, 10},
    WeightKey{"mass_squared", &Weights::massSquared, 10},
    WeightKey{"waiting", &Weights::waiting},
    WeightKey{"bump", &Weights::bump},
    WeightKey{"bump_squared", &Weights::bumpSquared},
    WeightKey{"cliff", &Weights::cliff},
    WeightKey{"flat", &Weights::flat},
    WeightKey{"pit", &Weights::pit},
    WeightKey{"shaft", &Weights::shaft},
    WeightKey{"misfit", &Weights::misfit},
    WeightKey{"tight_fit", &Weights::tightFit},
    WeightKey{"edge", &Weights::edge},
    WeightKey{"climb", &Weights::climb},
    WeightKey{"cut_off", &Weights::cutOff},
    WeightKey{"cavity", &Weights::cavity},
    WeightKey{"overhang", &Weights::overhang},
    WeightKey{"holed_row", &Weights::holedRow},
    WeightKey{"cover", &Weights::cover},
    WeightKey{"roof", &Weights::roof},
    WeightKey{"burying_row", &Weights::buryingRow},
    WeightKey{"dig_cell", &Weights::digCell},
    WeightKey{"back_to_back", &Weights::backToBack},
    WeightKey{"chain_percent", &Weights::chainPercent, 100},
    WeightKey{"chain_start", &Weights::chainStart},
    WeightKey{"combo_percent", &Weights::comboPercent, 100},
    WeightKey{"ready_combo_percent", &Weights::readyComboPercent, 100},
    WeightKey{"held_spinner", &Weights::heldSpinner},
    WeightKey{"held_long", &Weights::heldLong},
    WeightKey{"well_percent", &Weights::wellPercent, 100},
    WeightKey{"well_full", &Weights::wellFull},
    WeightKey{"well_wait", &Weights::wellWait},
    WeightKey{"well_at_wall", &Weights::wellAtWall},
    WeightKey{"well_distance", &Weights::wellDistance},
    WeightKey{"well_cut_off", &Weights::wellCutOff},
    WeightKey{"notch", &Weights::notch},
    WeightKey{"slot", &Weights::slot},
    WeightKey{"slot_percent", &Weights::slotPercent, 100},
    WeightKey{"slot_ready", &Weights::slotReady},
    WeightKey{"slot_gap", &Weights::slotGap},
    WeightKey{"slot_wait", &Weights::slotWait},
    WeightKey{"next_slot", &Weights::nextSlot},
    WeightKey{"next_slot_percent", &Weights::nextSlotPercent, 100},
};

/// Sets of weights, each for a kind of game.
struct Temperaments {
    Weights bold;
    Weights steady;
    Weights careful;
    Weights swift;

    /// Bold where hold, previews, room and small pieces let plans come off. With less to go on it
    /// is steady, or swift once pieces land at once; and careful where surviving is hard enough.
    [[nodiscard]] const Weights& suiting(const Ruleset& rules, const Situation& situation) const;

    /// The same under a mode that may ask for another style of play.
    [[nodiscard]] Weights suiting(const Ruleset& rules, const Situation& situation,
                                  Demands::Style style) const;

    friend bool operator==(const Temperaments&, const Temperaments&) = default;
};

struct TemperamentKey {
    std::string_view name;
    Weights Temperaments::* member;
};

inline constexpr std::array temperamentKeys{
    TemperamentKey{"bold", &Temperaments::bold},
    TemperamentKey{"steady", &Temperaments::steady},
    TemperamentKey{"careful", &Temperaments::careful},
    TemperamentKey{"swift", &Temperaments::swift},
};

} // namespace kickwell::bot
