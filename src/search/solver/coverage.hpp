#pragma once

#include "engine/random.hpp"
#include "search/solver/hash_index.hpp"
#include "search/solver/picture.hpp"
#include "search/solver/queue_list.hpp"
#include "search/solver/reach.hpp"

#include <array>

// Hold allows an order just if, for each n, its first n pieces are among the queue's first n + 1.
// So all that matters at each step is which pieces have been played, and a set of bits can answer
// for thousands of queues at once.
namespace kickwell {

/// Stands for some pieces, whatever their order: the sum of their `keyOf`.
using PiecesKey = std::uint64_t;

[[nodiscard]] inline PiecesKey keyOf(PieceId id) {
    static constexpr auto keys = [] {
        std::array<PiecesKey, limits::maxPieces> drawn{};
        Random random;
        for (PiecesKey& key : drawn) key = random.next();
        return drawn;
    }();
    return keys[id];
}

/// Some queues of a list. A set of them is `words()` words, with a bit for each member.
class QueueBatch {
public:
    using Word = std::uint64_t;

    /// If `saves` is not empty, a queue must have one of them left over when it finishes.
    QueueBatch(const QueueList& queues, QueueNumbers members, HoldUse hold,
               std::span<const PieceId> saves = {});

    [[nodiscard]] const QueueNumbers& members() const { return members_; }
    [[nodiscard]] std::size_t words() const { return words_; }

    /// Those that can have played just these pieces; null if there are none.
    [[nodiscard]] const Word* playing(PiecesKey played) const {
        const std::uint32_t start = starts_.find(played);
        return start == HashIndex::absent ? nullptr : &sets_[start];
    }

    /// Those that may stop there.
    [[nodiscard]] const Word* finishing(PiecesKey played) const {
        return playing(played + finishingOffset_);
    }

    [[nodiscard]] QueueNumbers numbersIn(std::span<const Word> set) const;

private:
    void unite(PiecesKey key, const Word* set);

    QueueNumbers members_;
    std::size_t words_;
    PiecesKey finishingOffset_;
    HashIndex starts_;
    std::vector<Word> sets_;
};

/// Works out which queues can build a picture, with the move generator as the judge.
class Coverage {
public:
    using Word = QueueBatch::Word;

    Coverage(const Reach& reach, const Bitboard& field)
        : reach_(reach), start_(reach.rules(), field) {}

    /// Empty if none can, and otherwise good until the next call. Throws `Cancelled`.
    [[nodiscard]] std::span<const Word> queuesOf(const Picture& picture, const QueueBatch& batch);

    /// After a call that found a batch of one queue able to: how it does.
    [[nodiscard]] std::vector<Piece> order() const;

private:
    static constexpr std::uint32_t nobody = HashIndex::absent - 1;

    /// A part of the picture from which some queues can finish it. They are at its place in
    /// `sets_`.
    struct Stage {
        Piece piece;                 ///< One way on,
        std::uint32_t next = nobody; ///< and where that leads.
    };

    [[nodiscard]] std::uint32_t stageOf(const Field& field, std::uint32_t placed, PiecesKey played);
    [[nodiscard]] std::uint32_t addStage(const Stage& stage);
    [[nodiscard]] Word* setOf(std::uint32_t stage) { return &sets_[stage * batch_->words()]; }

    Reach reach_;
    Field start_;
    const Picture* picture_ = nullptr;
    const QueueBatch* batch_ = nullptr;
    HashIndex known_; ///< From the tiles that are placed to their stage.
    std::vector<Stage> stages_;
    std::vector<Word> sets_;
    std::uint32_t first_ = nobody;
};

} // namespace kickwell
