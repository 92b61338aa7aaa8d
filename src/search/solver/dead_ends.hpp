#pragma once

#include <cstdint>
#include <vector>

namespace kickwell {

/// The hashes of positions that lead nowhere. It grows to at most 32 MB, and may forget some.
class DeadEnds {
public:
    [[nodiscard]] bool contains(std::uint64_t hash) const { return slots_[slotOf(hash)] == hash; }

    void add(std::uint64_t hash) {
        if (++added_ > slots_.size() / 4 && slots_.size() < mostSlots) {
            std::vector<std::uint64_t> old(slots_.size() * 4);
            old.swap(slots_);
            for (const std::uint64_t kept : old)
                if (kept != 0) slots_[slotOf(kept)] = kept;
        }
        slots_[slotOf(hash)] = hash;
    }

private:
    static constexpr std::size_t mostSlots = std::size_t{1} << 22U;

    [[nodiscard]] std::size_t slotOf(std::uint64_t hash) const {
        return hash & (slots_.size() - 1);
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
    std::size_t added_ = 0;
};

} // namespace kickwell
