#pragma once

#include "search/bot/objective.hpp"
#include "search/bot/situation.hpp"

#include <array>
#include <string_view>

namespace kickwell::bot {

/// The score of each feature of a lock or a stack. docs/bot.md describes them.
struct Weights {
    int attack = 0;
    int points = 0;
    int line = 0;
    int burn = 0;
    int wastedSpinner = 0;
    int landing = 0;
    int goal = 0;

    int height = 0;
    int upperHalf = 0;
    int upperQuarter = 0;
    int bump = 0;
    int bumpSquared = 0;
    int pit = 0;
    int edge = 0;
    int climb = 0;
    int cavity = 0;
    int overhang = 0;
    int holedRow = 0;
    int cover = 0;

    int backToBack = 0;
    int chainPercent = 0;
    int heldSpinner = 0;
    int wellPercent = 0;
    int slot = 0;
    int slotPercent = 0;

    friend bool operator==(const Weights&, const Weights&) = default;
};

inline constexpr int maxWeight = 10'000;

struct WeightKey {
    std::string_view name;
    int Weights::* member;
};

inline constexpr std::array weightKeys{
    WeightKey{"attack", &Weights::attack},
    WeightKey{"points", &Weights::points},
    WeightKey{"line", &Weights::line},
    WeightKey{"burn", &Weights::burn},
    WeightKey{"wasted_spinner", &Weights::wastedSpinner},
    WeightKey{"landing", &Weights::landing},
    WeightKey{"goal", &Weights::goal},
    WeightKey{"height", &Weights::height},
    WeightKey{"upper_half", &Weights::upperHalf},
    WeightKey{"upper_quarter", &Weights::upperQuarter},
    WeightKey{"bump", &Weights::bump},
    WeightKey{"bump_squared", &Weights::bumpSquared},
    WeightKey{"pit", &Weights::pit},
    WeightKey{"edge", &Weights::edge},
    WeightKey{"climb", &Weights::climb},
    WeightKey{"cavity", &Weights::cavity},
    WeightKey{"overhang", &Weights::overhang},
    WeightKey{"holed_row", &Weights::holedRow},
    WeightKey{"cover", &Weights::cover},
    WeightKey{"back_to_back", &Weights::backToBack},
    WeightKey{"chain_percent", &Weights::chainPercent},
    WeightKey{"held_spinner", &Weights::heldSpinner},
    WeightKey{"well_percent", &Weights::wellPercent},
    WeightKey{"slot", &Weights::slot},
    WeightKey{"slot_percent", &Weights::slotPercent},
};

/// Sets of weights, from playing to earn down to playing to survive.
struct Temperaments {
    Weights bold;
    Weights steady;
    Weights careful;

    /// Bold where hold, previews, room and small pieces let plans come off. Otherwise steady while
    /// the stack is low and the next piece is known, and careful for the rest of the time.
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
};

} // namespace kickwell::bot
