#pragma once

#include <array>
#include <cstdint>

// A function is compiled for the instructions of the one that it is inlined into, which is how one
// source serves both plain and wide processors.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define KICKWELL_INLINE [[gnu::always_inline]] inline
#define KICKWELL_UNROLL _Pragma("GCC unroll 6")
#else
#define KICKWELL_INLINE inline
#define KICKWELL_UNROLL
#endif

namespace kickwell::parallel {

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

/// Four words that are worked on together, each with its own shifts and masks. A kick table read
/// at run time thus costs no more instructions than one compiled in.
struct alignas(32) Lanes {
    LaneWords word;

    [[nodiscard]] KICKWELL_INLINE static Lanes all(std::uint64_t bits) {
        return {LaneWords{bits, bits, bits, bits}};
    }

    /// Each lane takes the word of the lane `Steps` before it.
    template <int Steps>
    [[nodiscard]] KICKWELL_INLINE Lanes rotated() const {
        return {LaneWords{word[(4 - Steps) % 4], word[(5 - Steps) % 4], word[(6 - Steps) % 4],
                          word[(7 - Steps) % 4]}};
    }

    [[nodiscard]] KICKWELL_INLINE bool any() const {
        const Lanes halves = *this | rotated<2>();
        return (halves.word[0] | halves.word[1]) != 0;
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
    KICKWELL_INLINE friend Lanes operator<<(const Lanes& a, int bits) { return a << all(bits); }
    KICKWELL_INLINE friend Lanes operator>>(const Lanes& a, int bits) { return a >> all(bits); }
};

#undef KICKWELL_BY_LANE

} // namespace kickwell::parallel
