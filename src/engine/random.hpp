#pragma once

#include <cstdint>

namespace kickwell {

/// A small seeded generator (SplitMix64) that gives the same numbers under every compiler.
class Random {
public:
    /// Generators with one seed and different streams are unrelated.
    explicit constexpr Random(std::uint64_t seed = 0, std::uint64_t stream = 0)
        : state_(mix(seed) ^ mix(~stream)) {}

    constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }

    /// A number from 0 to `count` - 1. `count` must be positive.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    template <typename Visitor>
    void describe(Visitor& store) {
        store("bits", state_);
    }

    friend constexpr bool operator==(const Random&, const Random&) = default;

private:
    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

/// The streams into which a game's seed is split, so that one use never disturbs another.
struct Stream {
    static constexpr std::uint64_t pieces = 0;
    static constexpr std::uint64_t spawnStates = 1;
    static constexpr std::uint64_t tints = 2;
    static constexpr std::uint64_t garbage = 3;
    static constexpr std::uint64_t rounds = 4;
};

} // namespace kickwell
