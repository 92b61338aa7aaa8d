#pragma once

#include "search/movegen/lanes.hpp"

#include <array>
#include <span>
#include <vector>

namespace kickwell::movegen {

/// A move of every bit of a plane, by an offset of its own in each lane.
struct Shift {
    Lanes up{};      ///< The offset in bits is some whole words and this many more.
    Lanes down{};    ///< The bits in a word, less `up`.
    Lanes rising{};  ///< The columns that can be arrived in, where that is no whole word,
    Lanes sinking{}; ///< and where it is minus one.

    /// The same for any other number of words.
    struct Leap {
        Lanes columns{};
        int words = 0;
    };
    std::vector<Leap> leaps;
};

/// Planes of up to this many words ignore leaps, which keeps them small enough for registers.
inline constexpr int mostWordsWithoutLeaps = 4;

/// A set of places for each state of a piece, over the lowest rows of the board. A place is the
/// lowest x and y of the piece's cells, and rows are packed into words as in a `Stack`. `Vector`
/// is `Lanes`, or what stands in for it on this processor.
template <typename Vector, int Words>
struct Plane {
    std::array<Vector, Words> words;

    Plane() = default;
    KICKWELL_INLINE Plane(const Plane& other) { *this = other; }
    KICKWELL_INLINE Plane& operator=(const Plane& other) {
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) words[i].set(other[i]);
        return *this;
    }

    [[nodiscard]] KICKWELL_INLINE static Plane all(const Vector& lanes) {
        Plane plane;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) plane[i] = lanes;
        return plane;
    }
    [[nodiscard]] KICKWELL_INLINE static Plane none() { return all(Vector{}); }

    KICKWELL_INLINE Vector& operator[](int index) { return words[index]; }
    KICKWELL_INLINE const Vector& operator[](int index) const { return words[index]; }

    [[nodiscard]] KICKWELL_INLINE bool any() const {
        Vector merged{};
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
        Plane plane;
        Vector lower = words[0] << shift.up;
        KICKWELL_UNROLL
        for (int i = 0; i < Words; ++i) {
            Vector upper = words[i] >> shift.down;
            if (i + 1 < Words)
                upper = upper | (words[i + 1] << shift.up);
            else if (beyond.data() != nullptr)
                upper = upper | (Vector::of(beyond[Words]) << shift.up);
            plane[i] = (lower & shift.rising) | (upper & shift.sinking);
            lower = upper;
        }
        if constexpr (Words > mostWordsWithoutLeaps)
            for (const Shift::Leap& leap : shift.leaps) plane.addLeap(*this, shift, leap, beyond);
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
    KICKWELL_INLINE friend Plane operator&(const Plane& a, const Vector& b) { return a & all(b); }

    KICKWELL_INLINE void operator|=(const Plane& other) { *this = *this | other; }
    KICKWELL_INLINE void operator&=(const Plane& other) { *this = *this & other; }
    KICKWELL_INLINE void operator-=(const Plane& other) { *this = *this - other; }

private:
    KICKWELL_INLINE void addLeap(const Plane& from, const Shift& shift, const Shift::Leap& leap,
                                 std::span<const Lanes> beyond) {
        Vector below = from.wordAt(-leap.words - 1, beyond);
        for (int i = 0; i < Words; ++i) {
            const Vector source = from.wordAt(i - leap.words, beyond);
            words[i] = words[i] | (((source << shift.up) | (below >> shift.down)) & leap.columns);
            below = source;
        }
    }

    [[nodiscard]] KICKWELL_INLINE Vector wordAt(int index, std::span<const Lanes> beyond) const {
        if (index < 0) return Vector{};
        if (index < Words) return Vector::of(words[index]);
        return index < std::ssize(beyond) ? Vector::of(beyond[index]) : Vector{};
    }
};

} // namespace kickwell::movegen
