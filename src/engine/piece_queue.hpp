#pragma once

#include "engine/board.hpp"
#include "engine/randomizer.hpp"

#include <memory>
#include <span>
#include <vector>

namespace kickwell {

/// A piece that is waiting, in the queue or in hold.
struct QueuedPiece {
    Block block;
    std::uint8_t state = 0; ///< In which it will appear.

    friend bool operator==(const QueuedPiece&, const QueuedPiece&) = default;
};

/// The pieces to come: first any that were set by hand, then the randomizer's.
class PieceQueue {
public:
    PieceQueue() = default;
    PieceQueue(const Ruleset& rules, std::uint64_t seed, bool ignoresTiming,
               std::vector<PieceId> script);

    /// Removes the next piece, and shows one more preview.
    [[nodiscard]] QueuedPiece take(const Ruleset& rules);

    /// Gives a piece from elsewhere its colour and spawn state.
    [[nodiscard]] QueuedPiece dress(const Ruleset& rules, PieceId id);

    [[nodiscard]] std::span<const PieceId> previewIds() const { return {ids_.data(), count_}; }
    [[nodiscard]] std::span<const QueuedPiece> previews() const {
        return {previews_.data(), count_};
    }

    /// The pieces set by hand that the previews do not show yet.
    [[nodiscard]] std::span<const PieceId> restOfScript() const;

    [[nodiscard]] const Randomizer& randomizer() const { return randomizer_; }
    void tick() { randomizer_.tick(); }

private:
    [[nodiscard]] QueuedPiece deal(const Ruleset& rules);

    Randomizer randomizer_;
    Random spawnStates_;
    Random tints_;
    std::shared_ptr<const std::vector<PieceId>> script_; ///< Shared, so that copies are cheap.
    std::size_t scriptUsed_ = 0;
    std::array<QueuedPiece, limits::maxPreviews> previews_{};
    std::array<PieceId, limits::maxPreviews> ids_{};
    std::size_t count_ = 0;
};

} // namespace kickwell
