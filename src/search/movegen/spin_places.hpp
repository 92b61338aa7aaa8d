#pragma once

#include "search/movegen/terrain.hpp"

#include <bit>

namespace kickwell::movegen {

/// The landings at which a turn would be a spin: `Movement::spinOf` for all of them at once.
template <int Words>
struct SpinPlaces {
    using Places = Plane<Words>;

    KICKWELL_INLINE void find(const Terrain<Words>& terrain, const PieceTables& piece,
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
    KICKWELL_INLINE void findCornered(const Terrain<Words>& terrain, const PieceTables& piece,
                                      const Places& landings) {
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

} // namespace kickwell::movegen
