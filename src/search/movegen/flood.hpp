#pragma once

#include "search/movegen/search.hpp"
#include "search/movegen/symmetry.hpp"
#include "search/movegen/terrain.hpp"

#include <algorithm>
#include <bit>

namespace kickwell::movegen {

/// The landings at which a turn would be a spin: `Movement::spinOf` for all of them at once.
template <typename Vector, int Words>
struct SpinPlaces {
    using Places = Plane<Vector, Words>;

    KICKWELL_INLINE void find(const Terrain<Vector, Words>& terrain, const PieceTables& piece,
                              const Places& landings) {
        findCornered(terrain, piece, landings);
        if (piece.type->immobileSpin == Spin::None) return;
        const Places stuck = terrain.immobile(landings) - cornered;
        if (piece.type->immobileSpin == Spin::Full)
            full |= stuck;
        else
            mini |= stuck;
    }

    Places cornered = Places::none(); ///< Where a kick that makes a spin full does so.
    Places full = Places::none();
    Places mini = Places::none();

private:
    KICKWELL_INLINE void findCornered(const Terrain<Vector, Words>& terrain,
                                      const PieceTables& piece, const Places& landings) {
        const int needed = piece.type->cornersForSpin;
        if (std::ssize(piece.corners) < needed) return;

        // A binary counter for each place, a plane to a digit, set to overflow at `needed`.
        constexpr int maxDigits = std::bit_width(0U + limits::maxGridSize * limits::maxGridSize);
        const int digits = static_cast<int>(std::bit_width(static_cast<unsigned>(needed)));
        std::array<Places, maxDigits> counter;
        for (int digit = 0; digit < digits; ++digit)
            counter[digit] = ((-needed >> digit) & 1) != 0 ? landings : Places::none();

        if (needed == 0) cornered = landings;
        Places openInFront = Places::none();
        for (const Probe& corner : piece.corners) {
            const Places empty = terrain.emptyAt(corner);
            openInFront |= empty & corner.marked;
            Places carry = (landings - empty) & corner.lanes;
            for (int digit = 0; digit < digits; ++digit) {
                const Places both = counter[digit] & carry;
                counter[digit] = (counter[digit] | carry) - both;
                carry = both;
            }
            cornered |= carry;
        }
        full = cornered - openInFront;
        mini = cornered & openInFront;
    }
};

/// A search under any rules. It spreads the set of places reached by shifts and falls, turns all
/// the new ones at once, and repeats that until nothing is new.
template <typename Vector, int Words>
class Flood {
public:
    using Places = Plane<Vector, Words>;

    KICKWELL_INLINE explicit Flood(const Question& question)
        : question_(&question), piece_(question.piece),
          terrain_(*question.layout, *question.piece, *question.stack),
          landings_(terrain_.grounded(terrain_.fits())) {}

    [[nodiscard]] KICKWELL_INLINE int run(Answer& answer) {
        answer.words = Words;
        answer.spinKinds = 1;
        Places start = startingPlaces();
        // On most low stacks a drop and a tuck or two reach every landing, and no turn is tried.
        if (question_->origin == nullptr) {
            start |= terrain_.afterShift(start);
            start |= terrain_.afterStep(start);
            if (!question_->options.spins && !(landings_ - start).any()) [[likely]]
                return write(landings_, Spin::None, answer);
        }
        return runFrom(start, answer);
    }

private:
    [[nodiscard]] KICKWELL_INLINE int runFrom(const Places& start, Answer& answer) {
        SpinPlaces<Vector, Words> spins;
        if (question_->options.spins) {
            spins.find(terrain_, *piece_, landings_);
            hasSpins_ = (spins.full | spins.mini).any();
        }
        explore(start);
        if (escaped_.any()) return outOfRoom;

        if (!hasSpins_) return write(reached_, Spin::None, answer);

        const Places turned = byPlainKick_ | byFullKick_;
        Places moved = start | terrain_.afterStep(reached_);
        if (fallsAtOnce()) moved = terrain_.withFalls(moved | (turned - landings_));
        const Places none = moved | (turned - spins.full - spins.mini);
        const Places mini = spins.mini & (byPlainKick_ | (byFullKick_ - spins.cornered));
        const Places full = (spins.full & turned) | (spins.cornered & byFullKick_);
        answer.spinKinds = 3;
        return write(none, Spin::None, answer) + write(mini, Spin::Mini, answer) +
               write(full, Spin::Full, answer);
    }

    [[nodiscard]] KICKWELL_INLINE Places startingPlaces() const {
        if (question_->origin == nullptr) return terrain_.underOpenSky();
        const Piece& piece = question_->origin->piece;
        const Point low = piece.at + piece_->type->states[piece.state].low;
        const Layout& layout = *question_->layout;
        const int index = layout.wordsForRows[low.y + 1] - 1;
        const int bit = (low.y - index * layout.rowsPerWord) * layout.board.width + low.x;
        const Vector place = Vector::all(std::uint64_t{1} << bit) & piece_->stateLanes[piece.state];
        Places places;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) places[i] = i == index ? place : Vector{};
        return places;
    }

    // A piece that has used a limited kick has different moves left, so each count of uses has
    // a pass of its own.
    KICKWELL_INLINE void explore(const Places& start) {
        if (question_->origin != nullptr) budget_ = question_->origin->budget;
        for (byLimitedKick_ = start; byLimitedKick_.any(); ++budget_.limitedUsed) {
            Places arrivals = byLimitedKick_;
            byLimitedKick_ = Places::none();
            Places known = Places::none();
            do {
                question_->options.cancel.throwIfCancelled();
                const Places fresh = spread(arrivals, known);
                known |= fresh;
                reached_ |= fresh;
                if (!hasSpins_ && !(landings_ - withSymmetric(reached_, *piece_)).any()) return;
                arrivals = Places::none();
                for (const TurnTables& turn : piece_->turns) arrivals |= afterTurn(fresh, turn);
                arrivals -= known;
            } while (arrivals.any());
        }
    }

    /// Where shifts and falls lead from `arrivals`, leaving out what is `known`.
    [[nodiscard]] KICKWELL_INLINE Places spread(const Places& arrivals, const Places& known) const {
        Places found = Places::none();
        Places edge = arrivals;
        if (fallsAtOnce()) {
            do {
                edge = terrain_.grounded(terrain_.withFalls(edge)) - known - found;
                found |= edge;
                edge = terrain_.afterShift(edge);
            } while (edge.any());
            return found;
        }
        if (question_->origin != nullptr) edge = terrain_.withFalls(edge);
        do {
            found |= edge | terrain_.afterStep(edge);
            edge = terrain_.afterStep(found) - found - known;
        } while (edge.any());
        return found - known;
    }

    /// Where a turn from `sources` ends. A source that one test has served tries no more.
    [[nodiscard]] KICKWELL_INLINE Places afterTurn(const Places& sources,
                                                   const TurnTables& tables) {
        const Places targets = terrain_.fits().rotated(laneCount - tables.quarters);
        Places waiting = sources;
        Places arrivals = Places::none();
        Places plain = Places::none();
        Places full = Places::none();
        for (const Test& test : tables.tests) {
            Places served = waiting & targets.shifted(test.back, tables.targetPlaces);
            if (Words > mostWordsWithoutLeaps && !served.any()) continue;
            const bool isRestricted = test.isRestricted || !budget_.mayRise;
            if (isRestricted) served = permitted(served, tables, test);
            waiting -= served;
            if (question_->origin != nullptr)
                escaped_ |= served & Places::none().shifted(test.back, tables.targetPlaces);

            Places arrived = served.shifted(test.forth);
            if (hasSpins_) {
                full |= arrived & test.makesSpinFull;
                plain |= arrived - Places::all(test.makesSpinFull);
            }
            if (isRestricted) {
                byLimitedKick_ |= (arrived & test.limited).rotated(tables.quarters);
                arrived -= Places::all(test.limited);
            }
            arrivals |= arrived;
            // On small planes a mispredicted branch would cost more than the tests that it saves.
            if (Words > mostWordsWithoutLeaps && !waiting.any()) break;
        }
        if (hasSpins_) {
            byPlainKick_ |= plain.rotated(tables.quarters);
            byFullKick_ |= full.rotated(tables.quarters);
        }
        return arrivals.rotated(tables.quarters);
    }

    /// Those of `sources` at which the conditions of a test are met.
    [[nodiscard]] KICKWELL_INLINE Places permitted(const Places& sources, const TurnTables& tables,
                                                   const Test& test) const {
        Places refused = sources & test.usedUp[std::min(budget_.limitedUsed, limits::maxKickUses)];
        if (!budget_.mayRise) refused |= sources & test.rises;
        const Places grounded = terrain_.grounded(sources);
        refused |= (sources - grounded) & test.needs(KickCondition::Grounded);
        refused |= grounded & test.needs(KickCondition::Airborne);
        refused |= terrain_.untouched(sources) & test.needs(KickCondition::TouchingSide);

        // Each of these shrinks to the sources at which no cell so far was blocked in that way.
        Places unblocked = sources & test.needs(KickCondition::CenterFree);
        Places freeOffCenter = sources & test.needs(KickCondition::BlockedOffCenter);
        Places inside = sources & test.needs(KickCondition::BlockedByWall);
        const bool looksAtWalls = test.needs(KickCondition::BlockedByWall).any();
        for (const Probe& cell : tables.turnedCells) {
            const Places empty = terrain_.emptyAt(cell);
            refused |= (unblocked - empty) & cell.marked;
            unblocked &= empty;
            freeOffCenter -= (sources - empty) & (cell.lanes - cell.marked);
            if (looksAtWalls) inside &= terrain_.insideAt(cell);
        }
        return sources - refused - freeOffCenter - inside;
    }

    KICKWELL_INLINE int write(const Places& places, Spin spin, Answer& answer) const {
        return writeOnce(withSymmetric(places, *piece_) & landings_, *piece_,
                         answer.bySpin[indexOf(spin)]);
    }

    [[nodiscard]] KICKWELL_INLINE bool fallsAtOnce() const {
        return question_->options.fall == Fall::Instant;
    }

    const Question* question_;
    const PieceTables* piece_;
    Terrain<Vector, Words> terrain_;
    Places landings_;
    KickBudget budget_;
    bool hasSpins_ = false;
    Places reached_ = Places::none();
    Places byPlainKick_ = Places::none();
    Places byFullKick_ = Places::none();
    Places byLimitedKick_ = Places::none(); ///< Where the next pass starts.
    Places escaped_ = Places::none();       ///< Where a kick led above the planes.
};

} // namespace kickwell::movegen
