#pragma once

#include "search/movegen/tables.hpp"

#include <bit>

// Symmetric states cover the same cells, so that their placements count once.
namespace kickwell::movegen {

/// Shares places among symmetric states.
template <typename Vector, int Words>
[[nodiscard]] KICKWELL_INLINE Plane<Vector, Words> withSymmetric(const Plane<Vector, Words>& places,
                                                                 const PieceTables& piece) {
    return places | (places.template rotated<1>() & piece.symmetric[0]) |
           (places.template rotated<2>() & piece.symmetric[1]) |
           (places.template rotated<3>() & piece.symmetric[2]);
}

/// Writes the places of the first of each set of symmetric states, and returns how many there are.
template <typename Vector, int Words>
KICKWELL_INLINE int writeOnce(const Plane<Vector, Words>& places, const PieceTables& piece,
                              std::array<Lanes, maxWords>& words) {
    int count = 0;
    KICKWELL_UNROLL
    for (int i = 0; i < Words; ++i) {
        (places[i] & piece.canonicalLanes).store(words[i]);
        KICKWELL_UNROLL
        for (int lane = 0; lane < laneCount; ++lane) count += std::popcount(words[i].word[lane]);
    }
    return count;
}

} // namespace kickwell::movegen
