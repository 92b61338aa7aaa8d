#pragma once

#include "search/movegen/search.hpp"
#include "search/movegen/symmetry.hpp"
#include "search/movegen/terrain.hpp"

namespace kickwell::movegen {

/// The commonest search, and the one to read first: from the open sky over a low stack, with no
/// spins and no conditions on kicks. `Flood` is the same idea with every rule in it.
template <typename Vector, int Words>
class SimpleFlood {
public:
    using Places = Plane<Vector, Words>;

    KICKWELL_INLINE explicit SimpleFlood(const Question& question)
        : piece_(question.piece), terrain_(*question.layout, *question.piece, *question.stack) {}

    [[nodiscard]] KICKWELL_INLINE int run(Answer& answer) const {
        const Places landings = terrain_.grounded(terrain_.fits());
        Places reached = terrain_.underOpenSky();
        reached |= terrain_.afterShift(reached);
        reached |= terrain_.afterStep(reached);

        // A round tries every move whether it is needed or not, so that one round is nearly
        // always enough, and the processor can foresee the loop's end.
        Places missing = landings - reached;
        for (bool goesOn = missing.any(); goesOn;) {
            const Places before = reached;
            for (const TurnTables& turn : piece_->turns) reached |= afterTurn(before, turn);
            reached |= terrain_.afterStep(reached);
            reached |= terrain_.afterStep(reached);
            missing -= withSymmetric(reached, *piece_);
            goesOn = missing.any() && (reached - before).any();
        }
        answer.words = Words;
        answer.spinKinds = 1;
        return writeOnce(landings - missing, *piece_, answer.bySpin[0]);
    }

private:
    /// Where a turn from `sources` ends. A source that one test has served tries no more.
    [[nodiscard]] KICKWELL_INLINE Places afterTurn(const Places& sources,
                                                   const TurnTables& tables) const {
        const Places targets = terrain_.fits().rotated(laneCount - tables.quarters);
        Places waiting = sources;
        Places arrivals = Places::none();
        for (const Test& test : tables.tests) {
            const Places served = waiting & targets.shifted(test.back, tables.targetPlaces);
            waiting -= served;
            arrivals |= served.shifted(test.forth);
        }
        return arrivals.rotated(tables.quarters);
    }

    const PieceTables* piece_;
    Terrain<Vector, Words, true> terrain_;
};

} // namespace kickwell::movegen
