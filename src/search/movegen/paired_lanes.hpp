#pragma once

#include "search/movegen/lanes.hpp"

namespace kickwell::movegen {

#ifdef __GNUC__

/// `Lanes` for a processor whose vectors hold two words, as SSE2's and NEON's do. A compiler keeps
/// wider vectors than that in memory.
class PairedLanes {
public:
    PairedLanes() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a table's lanes serve as they are.
    KICKWELL_INLINE PairedLanes(const Lanes& lanes)
        : low_{lanes.word[0], lanes.word[1]}, high_{lanes.word[2], lanes.word[3]} {}

    [[nodiscard]] KICKWELL_INLINE static PairedLanes all(std::uint64_t bits) {
        return {Pair{bits, bits}, Pair{bits, bits}};
    }
    [[nodiscard]] KICKWELL_INLINE static PairedLanes of(const PairedLanes& lanes) {
        return {lanes.low_, lanes.high_};
    }
    KICKWELL_INLINE void set(const PairedLanes& lanes) {
        low_ = lanes.low_;
        high_ = lanes.high_;
    }
    KICKWELL_INLINE void store(Lanes& lanes) const {
        lanes.word[0] = low_[0];
        lanes.word[1] = low_[1];
        lanes.word[2] = high_[0];
        lanes.word[3] = high_[1];
    }

    [[nodiscard]] KICKWELL_INLINE PairedLanes up(const Lanes& bits) const {
        return {low_ << bits.word[0], high_ << bits.word[0]};
    }
    [[nodiscard]] KICKWELL_INLINE PairedLanes down(const Lanes& bits) const {
        return {low_ >> bits.word[0], high_ >> bits.word[0]};
    }

    template <int Steps>
    [[nodiscard]] KICKWELL_INLINE PairedLanes rotated() const {
        if constexpr (Steps == 2) return {high_, low_};
        const Pair inner{low_[1], high_[0]};
        const Pair outer{high_[1], low_[0]};
        return Steps == 1 ? PairedLanes{outer, inner} : PairedLanes{inner, outer};
    }

    [[nodiscard]] KICKWELL_INLINE bool any() const {
        const Pair merged = low_ | high_;
        return (merged[0] | merged[1]) != 0;
    }

    KICKWELL_INLINE friend PairedLanes operator&(const PairedLanes& a, const PairedLanes& b) {
        return {a.low_ & b.low_, a.high_ & b.high_};
    }
    KICKWELL_INLINE friend PairedLanes operator|(const PairedLanes& a, const PairedLanes& b) {
        return {a.low_ | b.low_, a.high_ | b.high_};
    }
    KICKWELL_INLINE friend PairedLanes operator-(const PairedLanes& a, const PairedLanes& b) {
        return {a.low_ & ~b.low_, a.high_ & ~b.high_};
    }

#ifdef __SSE2__
    // SSE2 shifts both words by one count, so each word is taken from a shift of its own.
    KICKWELL_INLINE friend PairedLanes operator<<(const PairedLanes& a, const Lanes& bits) {
        return {joined(a.low_ << bits.word[0], a.low_ << bits.word[1]),
                joined(a.high_ << bits.word[2], a.high_ << bits.word[3])};
    }
    KICKWELL_INLINE friend PairedLanes operator>>(const PairedLanes& a, const Lanes& bits) {
        return {joined(a.low_ >> bits.word[0], a.low_ >> bits.word[1]),
                joined(a.high_ >> bits.word[2], a.high_ >> bits.word[3])};
    }
#else
    KICKWELL_INLINE friend PairedLanes operator<<(const PairedLanes& a, const PairedLanes& bits) {
        return {a.low_ << bits.low_, a.high_ << bits.high_};
    }
    KICKWELL_INLINE friend PairedLanes operator>>(const PairedLanes& a, const PairedLanes& bits) {
        return {a.low_ >> bits.low_, a.high_ >> bits.high_};
    }
#endif

private:
    using Pair [[gnu::vector_size(16)]] = std::uint64_t;

    KICKWELL_INLINE PairedLanes(Pair low, Pair high) : low_(low), high_(high) {}

    [[nodiscard]] KICKWELL_INLINE static Pair joined(Pair first, Pair second) {
        return Pair{first[0], second[1]};
    }

    Pair low_;
    Pair high_;
};

#else

using PairedLanes = Lanes;

#endif

} // namespace kickwell::movegen
