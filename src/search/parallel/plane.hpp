#pragma once

#include "kickwell/ruleset.hpp"
#include "search/parallel/lanes.hpp"

#include <array>
#include <span>

namespace kickwell::parallel {

/// A move of every bit of a plane, by an offset of its own in each lane.
struct Shift {
    Lanes up{};      ///< The offset in bits is `words` whole words and this many more.
    Lanes down{};    ///< The bits in a word, less `up`.
    Lanes rising{};  ///< The columns that can be arrived in, where `words` is not negative,
    Lanes sinking{}; ///< and where it is.
    std::array<int, laneCount> words{};
    bool isFar = false; ///< Some bits go further than the next word.
};

/// Any shift, a lane at a time. `beyond` is as for `Plane::shifted`.
void shiftFar(std::span<const Lanes> from, const Shift& shift, std::span<const Lanes> beyond,
              std::span<Lanes> to);

/// A set of places for each state of a piece, over the lowest rows of the board. A place is the
/// lowest x and y of the piece's cells, and rows are packed into words as in a `Stack`.
template <int Words>
struct Plane {
    std::array<Lanes, Words> words;

    [[nodiscard]] KICKWELL_INLINE static Plane all(const Lanes& lanes) {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = lanes;
        return plane;
    }
    [[nodiscard]] KICKWELL_INLINE static Plane none() { return all(Lanes{}); }

    KICKWELL_INLINE Lanes& operator[](int index) { return words[index]; }
    KICKWELL_INLINE const Lanes& operator[](int index) const { return words[index]; }

    [[nodiscard]] KICKWELL_INLINE bool any() const {
        Lanes merged{};
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) merged = merged | words[i];
        return merged.any();
    }

    template <int Steps>
    [[nodiscard]] KICKWELL_INLINE Plane rotated() const {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = words[i].template rotated<Steps>();
        return plane;
    }

    /// `steps` is 1, 2 or 3.
    [[nodiscard]] KICKWELL_INLINE Plane rotated(int steps) const {
        if (steps == 1) return rotated<1>();
        return steps == 2 ? rotated<2>() : rotated<3>();
    }

    /// What enters from above the plane is read from `beyond`, by its word's number on the board;
    /// if that is not empty it must be longer than the plane.
    [[nodiscard]] KICKWELL_INLINE Plane shifted(const Shift& shift,
                                                std::span<const Lanes> beyond = {}) const {
        if (shift.isFar) [[unlikely]]
            return shiftedFar(shift, beyond);
        Plane plane;
        Lanes lower = words[0] << shift.up;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) {
            Lanes upper = words[i] >> shift.down;
            if (i + 1 < Words)
                upper = upper | (words[i + 1] << shift.up);
            else if (beyond.data() != nullptr)
                upper = upper | (beyond[Words] << shift.up);
            plane[i] = (lower & shift.rising) | (upper & shift.sinking);
            lower = upper;
        }
        return plane;
    }

    KICKWELL_INLINE friend Plane operator&(const Plane& a, const Plane& b) {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = a[i] & b[i];
        return plane;
    }
    KICKWELL_INLINE friend Plane operator|(const Plane& a, const Plane& b) {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = a[i] | b[i];
        return plane;
    }
    KICKWELL_INLINE friend Plane operator-(const Plane& a, const Plane& b) {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = a[i] - b[i];
        return plane;
    }
    KICKWELL_INLINE friend Plane operator&(const Plane& a, const Lanes& b) { return a & all(b); }

    // Copying word by word, and never as a block of memory, lets a plane stay in registers.
    KICKWELL_INLINE void assign(const Plane& other) {
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) words[i].word = other[i].word;
    }
    KICKWELL_INLINE void operator|=(const Plane& other) { assign(*this | other); }
    KICKWELL_INLINE void operator&=(const Plane& other) { assign(*this & other); }
    KICKWELL_INLINE void operator-=(const Plane& other) { assign(*this - other); }

private:
    [[nodiscard]] KICKWELL_INLINE Plane shiftedFar(const Shift& shift,
                                                   std::span<const Lanes> beyond) const {
        Plane from;
        Plane to;
        from.assign(*this);
        shiftFar(from.words, shift, beyond, to.words);
        return to | none();
    }
};

} // namespace kickwell::parallel
