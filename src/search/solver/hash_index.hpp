#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace kickwell {

/// A flat map from 64-bit keys to numbers, for inner loops. Emptying it costs only what it holds.
class HashIndex {
public:
    static constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return slots_[slotOf(key)].value; }

    [[nodiscard]] std::size_t size() const { return used_.size(); }

    /// The key must be absent.
    void add(std::uint64_t key, std::uint32_t value) {
        if (used_.size() * sparseness >= slots_.size()) grow();
        put({key, value});
    }

    void clear() {
        for (const std::size_t slot : used_) slots_[slot] = {};
        used_.clear();
    }

private:
    static constexpr std::size_t sparseness = 4;

    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t value = absent;
    };

    [[nodiscard]] std::size_t slotOf(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = ((key * 0x9E3779B97F4A7C15U) >> 32U) & mask;
        while (slots_[slot].key != key && slots_[slot].value != absent) slot = (slot + 1) & mask;
        return slot;
    }

    void put(const Slot& entry) {
        used_.push_back(slotOf(entry.key));
        slots_[used_.back()] = entry;
    }

    void grow() {
        std::vector<Slot> old(slots_.size() * 4);
        old.swap(slots_);
        used_.clear();
        for (const Slot& entry : old)
            if (entry.value != absent) put(entry);
    }

    std::vector<Slot> slots_ = std::vector<Slot>(64);
    std::vector<std::size_t> used_;
};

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

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);
    std::size_t added_ = 0;
};

} // namespace kickwell
