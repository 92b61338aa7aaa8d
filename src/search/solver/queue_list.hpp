#pragma once

#include "engine/limits.hpp"
#include "kickwell/types.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kickwell {

/// Places in a `QueueList`, in rising order.
using QueueNumbers = std::vector<std::uint32_t>;

/// Queues of one length, which is not 0.
class QueueList {
public:
    static constexpr std::size_t maxQueues = 5'000'000;
    static constexpr std::size_t maxLength = 32;

    explicit QueueList(std::size_t length) : length_(length) {}

    [[nodiscard]] std::size_t length() const { return length_; }
    [[nodiscard]] std::size_t size() const { return pieces_.size() / length_; }
    [[nodiscard]] std::span<const PieceId> operator[](std::size_t index) const {
        return {pieces_.data() + index * length_, length_};
    }

    /// Each piece that they have, once.
    [[nodiscard]] std::vector<PieceId> kinds() const {
        std::array<bool, limits::maxPieces> isSeen{};
        std::vector<PieceId> found;
        for (const PieceId id : pieces_)
            if (!std::exchange(isSeen[id], true)) found.push_back(id);
        return found;
    }

    void add(std::span<const PieceId> queue) {
        pieces_.insert(pieces_.end(), queue.begin(), queue.end());
    }

private:
    std::size_t length_;
    std::vector<PieceId> pieces_;
};

} // namespace kickwell
