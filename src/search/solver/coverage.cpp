#include "search/solver/coverage.hpp"

#include <algorithm>
#include <bit>

namespace kickwell {
namespace {

constexpr std::size_t queuesPerWord = 64;
// Each comes to some 64 MB.
constexpr std::size_t mostStages = std::size_t{1} << 19U;
constexpr std::size_t mostSetWords = std::size_t{1} << 23U;

/// The members of a batch that begin with the same pieces, in any order.
struct Opening {
    PiecesKey key = 0;
    std::span<const PieceId> pieces;
};

} // namespace

QueueBatch::QueueBatch(const QueueList& queues, QueueNumbers members, HoldUse hold,
                       std::span<const PieceId> saves)
    : members_(std::move(members)), words_((members_.size() + queuesPerWord - 1) / queuesPerWord),
      finishingOffset_(saves.empty() ? 0 : 1) {
    HashIndex known;
    std::vector<Opening> openings;
    std::vector<Word> sets;
    for (std::size_t member = 0; member < members_.size(); ++member) {
        const std::span<const PieceId> queue = queues[members_[member]];
        PiecesKey key = 0;
        for (std::size_t length = 0; length <= queue.size(); ++length) {
            if (length > 0) key += keyOf(queue[length - 1]);
            std::uint32_t opening = known.find(key);
            if (opening == HashIndex::absent) {
                opening = static_cast<std::uint32_t>(openings.size());
                known.add(key, opening);
                openings.push_back({key, queue.first(length)});
                sets.resize(sets.size() + words_);
            }
            sets[opening * words_ + member / queuesPerWord] |= Word{1} << (member % queuesPerWord);
        }
    }

    const Word* set = sets.data();
    for (const auto& [key, pieces] : openings) {
        unite(key, set);
        const bool mayHold =
            hold == HoldUse::Freely || (hold == HoldUse::AfterFirstPiece && pieces.size() > 2);
        for (const PieceId kept : pieces) {
            if (mayHold) unite(key - keyOf(kept), set);
            if (std::ranges::count(saves, kept) > 0)
                unite(key - keyOf(kept) + finishingOffset_, set);
        }
        set += words_;
    }
}

void QueueBatch::unite(PiecesKey key, const Word* set) {
    if (const std::uint32_t start = starts_.find(key); start != HashIndex::absent) {
        std::transform(set, set + words_, &sets_[start], &sets_[start], std::bit_or{});
        return;
    }
    starts_.add(key, static_cast<std::uint32_t>(sets_.size()));
    sets_.insert(sets_.end(), set, set + words_);
}

QueueNumbers QueueBatch::numbersIn(std::span<const Word> set) const {
    QueueNumbers numbers;
    for (std::size_t index = 0; index < set.size(); ++index)
        for (Word word = set[index]; word != 0; word &= word - 1)
            numbers.push_back(members_[index * queuesPerWord + std::countr_zero(word)]);
    return numbers;
}

std::span<const Coverage::Word> Coverage::queuesOf(const Picture& picture,
                                                   const QueueBatch& batch) {
    PiecesKey all = 0;
    for (const Tile& tile : picture) all += keyOf(tile.id);
    const Word* finishing = batch.finishing(all);
    if (finishing == nullptr || batch.playing(all) == nullptr) return {};

    picture_ = &picture;
    batch_ = &batch;
    known_.clear();
    stages_.assign(1, {});
    sets_.assign(finishing, finishing + batch.words());
    known_.add((std::uint64_t{1} << picture.size()) - 1, 0);
    first_ = picture.empty() ? 0 : stageOf(start_, 0, 0);
    if (first_ == nobody) return {};
    return {setOf(first_), batch.words()};
}

std::uint32_t Coverage::stageOf(const Field& field, std::uint32_t placed, PiecesKey played) {
    reach_.cancel.throwIfCancelled();
    const std::size_t words = batch_->words();
    if (known_.size() > mostStages || sets_.size() > mostSetWords)
        throw Unanswerable("this picture's pieces can be played in too many orders to follow");
    const Word* arriving = batch_->playing(played);
    std::uint32_t stage = nobody;
    for (std::size_t index = 0; index < picture_->size(); ++index) {
        const Tile& tile = (*picture_)[index];
        const std::uint32_t placedNext = placed | (1U << index);
        if (placedNext == placed || batch_->playing(played + keyOf(tile.id)) == nullptr) continue;
        std::uint32_t next = known_.find(placedNext);
        if (next == nobody) continue;
        const std::optional<Piece> piece = field.pieceOf(tile);
        if (!piece || !reach_.reaches(field.stack(), *piece)) continue;
        if (next == HashIndex::absent) {
            Field after = field;
            after.place(*piece);
            next = stageOf(after, placedNext, played + keyOf(tile.id));
            known_.add(placedNext, next);
            if (next == nobody) continue;
        }

        if (stage == nobody) stage = addStage({*piece, next});
        Word* able = setOf(stage);
        const Word* onward = setOf(next);
        const Word* allowed = batch_->playing(played + keyOf(tile.id));
        Word stuck = 0;
        for (std::size_t word = 0; word < words; ++word) {
            able[word] |= arriving[word] & allowed[word] & onward[word];
            stuck |= arriving[word] & ~able[word];
        }
        if (stuck == 0) return stage;
    }
    const auto isEmpty = [](Word word) { return word == 0; };
    return stage == nobody || std::all_of(setOf(stage), setOf(stage) + words, isEmpty) ? nobody
                                                                                       : stage;
}

std::uint32_t Coverage::addStage(const Stage& stage) {
    stages_.push_back(stage);
    sets_.resize(sets_.size() + batch_->words());
    return static_cast<std::uint32_t>(stages_.size() - 1);
}

std::vector<Piece> Coverage::order() const {
    std::vector<Piece> pieces;
    for (std::uint32_t stage = first_; stage != 0; stage = stages_[stage].next)
        pieces.push_back(stages_[stage].piece);
    return pieces;
}

} // namespace kickwell
