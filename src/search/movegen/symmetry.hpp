#pragma once

#include "search/movegen/tables.hpp"

#include <bit>

// Symmetric states cover the same cells, so that their placements count once.
namespace kickwell::movegen {

/// Shares places among symmetric states.
template <int Words>
[[nodiscard]] KICKWELL_INLINE Plane<Words> withSymmetric(const Plane<Words>& places,
                                                         const PieceTables& piece) {
    return places | (places.template rotated<1>() & piece.symmetric[0]) |
           (places.template rotated<2>() & piece.symmetric[1]) |
           (places.template rotated<3>() & piece.symmetric[2]);
}

/// Writes the places of the first of each set of symmetric states, and returns how many there are.
template <int Words>
KICKWELL_INLINE int writeOnce(const Plane<Words>& places, const PieceTables& piece,
                              std::array<Lanes, maxWords>& words) {
    int count = 0;
    KICKWELL_UNROLL
    for (int i = 0; i < Words; ++i) {
        words[i].word = (places[i] & piece.canonicalLanes).word;
        KICKWELL_UNROLL
        for (int lane = 0; lane < laneCount; ++lane) count += std::popcount(words[i].word[lane]);
    }
    return count;
}

} // namespace kickwell::movegen
