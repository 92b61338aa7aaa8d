#pragma once

#include "engine/scoring.hpp"

#include <array>

namespace kickwell {

/// The lengths of the back-to-back chain that a clear continued, and of the one that it broke.
struct Chains {
    int continued = 0;
    int broken = 0;
};

/// Sets the attack of `result` and its parts. Its combo and back-to-back must be set already.
void addAttack(const Ruleset& rules, const Clear& clear, Chains chains, LockResult& result);

/// The parts of an attack, each of which cancels, travels and gets its hole by itself.
class Packets {
public:
    /// A packet without rows is left out.
    void add(int rows) {
        if (rows > 0) rows_[count_++] = rows;
    }

    [[nodiscard]] const int* begin() const { return rows_.data(); }
    [[nodiscard]] const int* end() const { return rows_.data() + count_; }

private:
    std::array<int, limits::maxSurgePackets + 2> rows_{};
    std::size_t count_ = 0;
};

/// A lock's whole attack, in order: the surge, the clear's own rows, the perfect clear's.
[[nodiscard]] Packets packetsOf(const Ruleset& rules, const LockResult& lock);

/// What is left of them after cancelling, which uses the first ones up.
[[nodiscard]] Packets sentPackets(const Ruleset& rules, const LockResult& lock);

} // namespace kickwell
