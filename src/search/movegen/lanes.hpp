#pragma once

#include <array>
#include <cstdint>

// A function is compiled for the instructions of the one that it is inlined into, which is how one
// source serves both plain and wide processors. Only a release does this: with a sanitizer's checks
// it takes minutes to compile.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(NDEBUG)
#define KICKWELL_FORCES_INLINING
#define KICKWELL_INLINE [[gnu::always_inline]] inline
#define KICKWELL_UNROLL _Pragma("GCC unroll 6")
#else
#define KICKWELL_INLINE inline
#define KICKWELL_UNROLL
#endif

namespace kickwell::movegen {

/// A lane for each state of a piece. A piece with fewer states repeats them.
inline constexpr int laneCount = 4;

#ifdef __GNUC__
using LaneWords [[gnu::vector_size(32)]] = std::uint64_t;
#define KICKWELL_BY_LANE(a, op, b) {(a)op(b)}
#else
using LaneWords = std::array<std::uint64_t, laneCount>;
#define KICKWELL_BY_LANE(a, op, b)                                                                 \
    {                                                                                              \
        {                                                                                          \
            (a)[0] op(b)[0], (a)[1] op(b)[1], (a)[2] op(b)[2], (a)[3] op(b)[3]                     \
        }                                                                                          \
    }
#endif

// Left to itself, a compiler may take a vector apart to reorder it.
#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12)
#define KICKWELL_SHUFFLE(lanes, ...) __builtin_shufflevector(lanes, lanes, __VA_ARGS__)
#endif

/// Four words that are worked on together, each with its own shifts and masks. A kick table read
/// at run time thus costs no more instructions than one compiled in.
struct alignas(32) Lanes {
    LaneWords word;

    [[nodiscard]] KICKWELL_INLINE static Lanes all(std::uint64_t bits) {
        return {LaneWords{bits, bits, bits, bits}};
    }

    // Copying the words, and never the whole as a block of memory, lets lanes stay in registers.
    [[nodiscard]] KICKWELL_INLINE static Lanes of(const Lanes& lanes) { return {lanes.word}; }
    KICKWELL_INLINE void set(const Lanes& lanes) { word = lanes.word; }
    KICKWELL_INLINE void store(Lanes& lanes) const { lanes.word = word; }

    /// Shifts by a count that is the same in every lane.
    [[nodiscard]] KICKWELL_INLINE Lanes up(const Lanes& bits) const { return *this << bits; }
    [[nodiscard]] KICKWELL_INLINE Lanes down(const Lanes& bits) const { return *this >> bits; }

    /// Each lane takes the word of the lane `Steps` before it.
    template <int Steps>
    [[nodiscard]] KICKWELL_INLINE Lanes rotated() const {
        constexpr auto from = [](int lane) { return (lane + laneCount - Steps) % laneCount; };
#ifdef KICKWELL_SHUFFLE
        return {KICKWELL_SHUFFLE(word, from(0), from(1), from(2), from(3))};
#else
        return {LaneWords{word[from(0)], word[from(1)], word[from(2)], word[from(3)]}};
#endif
    }

    [[nodiscard]] KICKWELL_INLINE bool any() const {
#ifdef KICKWELL_SHUFFLE
        const auto halves = KICKWELL_SHUFFLE(word, 0, 1) | KICKWELL_SHUFFLE(word, 2, 3);
        return (halves[0] | halves[1]) != 0;
#else
        return (word[0] | word[1] | word[2] | word[3]) != 0;
#endif
    }

    KICKWELL_INLINE friend Lanes operator&(const Lanes& a, const Lanes& b) {
        return KICKWELL_BY_LANE(a.word, &, b.word);
    }
    KICKWELL_INLINE friend Lanes operator|(const Lanes& a, const Lanes& b) {
        return KICKWELL_BY_LANE(a.word, |, b.word);
    }
    KICKWELL_INLINE friend Lanes operator<<(const Lanes& a, const Lanes& bits) {
        return KICKWELL_BY_LANE(a.word, <<, bits.word);
    }
    KICKWELL_INLINE friend Lanes operator>>(const Lanes& a, const Lanes& bits) {
        return KICKWELL_BY_LANE(a.word, >>, bits.word);
    }
    /// The bits of `a` that are not in `b`.
    KICKWELL_INLINE friend Lanes operator-(const Lanes& a, const Lanes& b) {
        return KICKWELL_BY_LANE(a.word, &~, b.word);
    }
};

#undef KICKWELL_BY_LANE
#undef KICKWELL_SHUFFLE

} // namespace kickwell::movegen
