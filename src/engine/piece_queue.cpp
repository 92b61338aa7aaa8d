#include "engine/piece_queue.hpp"

#include <algorithm>

namespace kickwell {

std::uint8_t tintUnder(const Ruleset& rules, std::uint8_t tint) {
    return static_cast<std::uint8_t>(tint % std::max<std::size_t>(1, rules.palette.size()));
}

Script::Script(std::vector<PieceId> pieces)
    : pieces_(std::make_shared<const std::vector<PieceId>>(std::move(pieces))) {}

std::span<const PieceId> Script::rest() const {
    return pieces_ ? std::span{*pieces_}.subspan(used_) : std::span<const PieceId>{};
}

bool Script::operator==(const Script& other) const {
    return std::ranges::equal(rest(), other.rest());
}

bool QueuedPiece::fitTo(const Ruleset& rules) {
    if (block.piece >= rules.pieces.size()) return false;
    const PieceType& type = rules.pieces[block.piece];
    block.tint = tintUnder(rules, block.tint);
    state = static_cast<std::uint8_t>(type.spawn.state.value_or(state) % type.states.size());
    return true;
}

PieceQueue::PieceQueue(const Ruleset& rules, std::uint64_t seed, bool ignoresTiming,
                       std::vector<PieceId> script)
    : randomizer_(rules, seed, ignoresTiming), spawnStates_(seed, Stream::spawnStates),
      tints_(seed, Stream::tints), script_(std::move(script)) {
    showPreviews(rules, {});
}

void PieceQueue::fitTo(const Ruleset& rules, bool ignoresTiming) {
    randomizer_.fitTo(rules, ignoresTiming);
    std::vector<QueuedPiece> shown;
    std::vector<PieceId> later;
    for (QueuedPiece piece : previews()) {
        if (!piece.fitTo(rules)) continue;
        if (std::ssize(shown) < rules.previews)
            shown.push_back(piece);
        else
            later.push_back(piece.block.piece);
    }
    for (const PieceId id : script_.rest())
        if (id != noPiece) later.push_back(id);
    script_ = Script{std::move(later)};
    showPreviews(rules, shown);
}

void PieceQueue::showPreviews(const Ruleset& rules, std::span<const QueuedPiece> first) {
    previews_ = {};
    ids_ = {};
    count_ = rules.previews;
    for (std::size_t place = 0; place < count_; ++place) {
        previews_[place] = place < first.size() ? first[place] : deal(rules);
        ids_[place] = previews_[place].block.piece;
    }
}

QueuedPiece PieceQueue::take(const Ruleset& rules) {
    // The new piece enters at the back and pushes each preview forward; the front one falls out.
    QueuedPiece moving = deal(rules);
    for (std::size_t place = count_; place-- > 0;) {
        ids_[place] = moving.block.piece;
        std::swap(previews_[place], moving);
    }
    return moving;
}

QueuedPiece PieceQueue::dress(const Ruleset& rules, PieceId id) {
    const PieceType& type = rules.pieces[id];
    const int tint =
        rules.palette.empty() ? 0 : tints_.below(static_cast<int>(rules.palette.size()));
    const int state = type.spawn.state ? *type.spawn.state : spawnStates_.below(4);
    return {{id, static_cast<std::uint8_t>(tint)},
            static_cast<std::uint8_t>(state % type.states.size())};
}

QueuedPiece PieceQueue::deal(const Ruleset& rules) {
    return dress(rules, restOfScript().empty() ? randomizer_.next(rules) : script_.take());
}

} // namespace kickwell
