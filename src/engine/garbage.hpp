#pragma once

#include "engine/board.hpp"
#include "engine/random.hpp"
#include "engine/reward_rules.hpp"

#include <array>
#include <optional>

namespace kickwell {

/// Garbage that is waiting to rise, and where its holes will be.
class GarbageQueue {
public:
    explicit GarbageQueue(std::uint64_t seed = 0) : random_(seed, Stream::garbage) {}

    void receive(int rows, Ticks readyAt);

    /// Cancels as much as `attack` can, oldest first, and returns what is left of it.
    [[nodiscard]] int cancel(int attack);

    /// Removes the oldest row, if it is ready, and returns its cells.
    [[nodiscard]] std::optional<Bitboard::Row> takeRow(const GarbageRules& rules, int width,
                                                       Ticks now);

    /// A row whose hole is not where the last one was.
    [[nodiscard]] Bitboard::Row rowWithNewHole(int width);

    [[nodiscard]] int waiting() const;
    [[nodiscard]] int ready(Ticks now) const;

    friend bool operator==(const GarbageQueue&, const GarbageQueue&) = default;

private:
    struct Attack {
        int rows = 0;
        Ticks readyAt = 0;

        friend bool operator==(const Attack&, const Attack&) = default;
    };

    void removeFromOldest(int rows);

    Random random_;
    std::array<Attack, 32> attacks_{};
    std::size_t count_ = 0;
    std::optional<int> hole_;
    int rowsWithHole_ = 0;
    bool oldestHasRisen_ = false;
};

} // namespace kickwell
