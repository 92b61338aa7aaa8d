#include "engine/piece_queue.hpp"

#include <algorithm>

namespace kickwell {

PieceQueue::PieceQueue(const Ruleset& rules, std::uint64_t seed, bool ignoresTiming,
                       std::vector<PieceId> script)
    : randomizer_(rules, seed, ignoresTiming), spawnStates_(seed, Stream::spawnStates),
      tints_(seed, Stream::tints),
      script_(std::make_shared<const std::vector<PieceId>>(std::move(script))),
      count_(rules.previews) {
    for (std::size_t place = 0; place < count_; ++place) {
        previews_[place] = deal(rules);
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

std::span<const PieceId> PieceQueue::restOfScript() const {
    return script_ ? std::span{*script_}.subspan(scriptUsed_) : std::span<const PieceId>{};
}

QueuedPiece PieceQueue::deal(const Ruleset& rules) {
    return dress(rules,
                 restOfScript().empty() ? randomizer_.next(rules) : (*script_)[scriptUsed_++]);
}

} // namespace kickwell
