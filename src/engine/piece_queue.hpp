#pragma once

#include "engine/board.hpp"
#include "engine/randomizer.hpp"

#include <memory>
#include <span>
#include <vector>

namespace kickwell {

/// `tint`, or another if the palette of these rules is too short for it.
[[nodiscard]] std::uint8_t tintUnder(const Ruleset& rules, std::uint8_t tint);

/// Pieces that were set by hand. Copies share them, and so are cheap.
class Script {
public:
    Script() = default;
    explicit Script(std::vector<PieceId> pieces);

    [[nodiscard]] std::span<const PieceId> rest() const;
    [[nodiscard]] PieceId take() { return (*pieces_)[used_++]; }

    template <typename Visitor>
    void describe(Visitor& store) {
        std::vector<PieceId> pieces(rest().begin(), rest().end());
        store("pieces", pieces, stored::PieceRef{});
        *this = Script{std::move(pieces)};
    }

    [[nodiscard]] bool operator==(const Script& other) const;

private:
    std::shared_ptr<const std::vector<PieceId>> pieces_;
    std::size_t used_ = 0;
};

/// A piece that is waiting, in the queue or in hold.
struct QueuedPiece {
    Block block;
    std::uint8_t state = 0; ///< In which it will appear.

    /// Gives it a colour and a state that these rules have. False if they lack the piece itself.
    [[nodiscard]] bool fitTo(const Ruleset& rules);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("piece", block.piece, stored::PieceRef{});
        store("tint", block.tint, stored::byte);
        store("state", state, stored::Range{0, 3});
    }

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
    [[nodiscard]] std::span<const PieceId> restOfScript() const { return script_.rest(); }

    [[nodiscard]] const Randomizer& randomizer() const { return randomizer_; }
    void tick() { randomizer_.tick(); }

    /// Drops the pieces that these rules lack, and shows as many previews as they do.
    void fitTo(const Ruleset& rules, bool ignoresTiming);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("randomizer", randomizer_);
        store("spawn_states", spawnStates_);
        store("tints", tints_);
        store("script", script_);
        store("previews", previews_);
        store("shown", count_, stored::Range{0, limits::maxPreviews});
    }

    friend bool operator==(const PieceQueue&, const PieceQueue&) = default;

private:
    [[nodiscard]] QueuedPiece deal(const Ruleset& rules);
    void showPreviews(const Ruleset& rules, std::span<const QueuedPiece> first);

    Randomizer randomizer_;
    Random spawnStates_;
    Random tints_;
    Script script_;
    std::array<QueuedPiece, limits::maxPreviews> previews_{};
    std::array<PieceId, limits::maxPreviews> ids_{};
    std::size_t count_ = 0;
};

} // namespace kickwell
