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

    /// How many of this piece the open bag still holds.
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
    }

    friend bool operator==(const Randomizer&, const Randomizer&) = default;

private:
    [[nodiscard]] PieceId draw(const Ruleset& rules);
    [[nodiscard]] PieceId drawFromBag(const Ruleset& rules);
    [[nodiscard]] PieceId drawAvoidingHistory(const Ruleset& rules);
    [[nodiscard]] PieceId drawFromRegister(const Ruleset& rules);
    void refillBag(const Ruleset& rules);
    void remember(PieceId id);

    Random random_;
    bool started_ = false;
    bool followsClock_ = false;
    std::array<std::uint8_t, limits::maxPieces> bag_{};
    std::array<PieceId, limits::maxHistory> history_{}; ///< Newest first.
    ShiftRegister register_;
};

} // namespace kickwell
