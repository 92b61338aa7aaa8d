#pragma once

#include "engine/random.hpp"
#include "engine/ruleset.hpp"
#include "engine/state_kinds.hpp"

#include <array>

namespace kickwell {

/// The 16-bit generator of a console that steps it once a frame, so that the pieces depend on the
/// player's timing.
struct ShiftRegister {
    std::uint16_t bits = 0x8988;
    std::uint8_t picks = 0;
    int previousId = 0;

    void step() {
        const unsigned feedback = ((bits >> 1U) ^ (bits >> 9U)) & 1U;
        bits = static_cast<std::uint16_t>((bits >> 1U) | (feedback << 15U));
    }
    [[nodiscard]] PieceId pick(const RandomizerRules& rules);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("bits", bits, stored::Range{0, 0xFFFF});
        store("picks", picks, stored::byte);
        store("previous_id", previousId, stored::byte);
    }

    friend bool operator==(const ShiftRegister&, const ShiftRegister&) = default;
};

/// Chooses pieces as the ruleset's "randomizer" says.
class Randomizer {
public:
    Randomizer() = default;

    /// With `ignoresTiming`, the pieces depend on the seed alone, as two players need.
    Randomizer(const Ruleset& rules, std::uint64_t seed, bool ignoresTiming);

    [[nodiscard]] PieceId next(const Ruleset& rules);

    void tick() {
        if (followsClock_) register_.step();
    }

    /// How many of this piece the open bag, or the pool, still holds.
    [[nodiscard]] int leftInBag(PieceId id) const { return bag_[id]; }

    /// Makes a state that was saved safe under these rules.
    void fitTo(const Ruleset& rules, bool ignoresTiming);

    template <typename Visitor>
    void describe(Visitor& store) {
        store("random", random_);
        store("started", started_);
        store("bag", bag_, stored::PerPiece{});
        store("history", history_, stored::PieceRef{});
        store("register", register_);
        store("bags", bags_, stored::Range{0, limits::maxLevel});
        store("side_bag", sideBag_, stored::PerPiece{});
        store("waits", waits_, stored::PerPiece{});
        store("place", place_, stored::Range{0, limits::maxSequence});
    }

    friend bool operator==(const Randomizer&, const Randomizer&) = default;

private:
    using Counts = std::array<std::uint8_t, limits::maxPieces>;

    [[nodiscard]] PieceId anyPiece(const Ruleset& rules);
    [[nodiscard]] PieceId pickFrom(const Counts& counts);
    [[nodiscard]] bool isRecent(const RandomizerRules& rules, PieceId id) const;
    [[nodiscard]] PieceId draw(const Ruleset& rules);
    [[nodiscard]] PieceId drawFromBag(const Ruleset& rules);
    [[nodiscard]] PieceId drawAvoidingHistory(const Ruleset& rules);
    [[nodiscard]] PieceId drawFromRegister(const Ruleset& rules);
    [[nodiscard]] PieceId drawByWeight(const Ruleset& rules);
    [[nodiscard]] PieceId drawFromPool(const Ruleset& rules);
    [[nodiscard]] PieceId drawBitwise(const RandomizerRules& rules);
    [[nodiscard]] PieceId drawExtra(const Ruleset& rules);
    void fillBag(const Ruleset& rules);
    void openBag(const Ruleset& rules);
    void replaceInPool(const RandomizerRules& rules, PieceId id);
    void countWaits(const Ruleset& rules, PieceId dealt);
    void remember(PieceId id);

    Random random_;
    bool started_ = false;
    bool followsClock_ = false;
    Counts bag_{};
    std::array<PieceId, limits::maxHistory> history_{}; ///< Newest first.
    ShiftRegister register_;
    int bags_ = 0; ///< How many have been opened.
    Counts sideBag_{};
    Counts waits_{}; ///< How many other pieces were dealt since each last came.
    int place_ = 0;  ///< In the sequence.
};

} // namespace kickwell
