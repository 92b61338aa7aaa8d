#pragma once

#include "bot/keys.hpp"
#include "bot/plan.hpp"
#include "engine/board.hpp"
#include "search/bot/level.hpp"

#include <memory>

namespace kickwell::bot {

/// Tells one piece's turn from any other: in this round or the next, under these rules or others.
struct TurnId {
    std::shared_ptr<const Ruleset> rules;
    std::uint64_t seed = 0;
    int pieces = 0;

    [[nodiscard]] static TurnId of(const Engine& engine);
    [[nodiscard]] bool matches(const Engine& engine) const;

    friend bool operator==(const TurnId&, const TurnId&) = default;
};

/// When a plan may start, in ticks from now.
struct Delay {
    Ticks least = 0;
    Ticks wanted = 0; ///< Cut short where gravity would take the piece too far meanwhile.
};

/// The game as it will be when a plan starts, if no key is pressed until then; nothing if the piece
/// in play will have locked.
[[nodiscard]] std::optional<Engine> afterDelay(Engine engine, Delay delay);

/// Presses the keys of a plan, tick by tick, for as long as the game goes as the plan expects.
class BotController {
public:
    explicit BotController(const Tempo& tempo) : tempo_(tempo) {}

    /// Call it once before each tick. The inputs stay valid until the next call.
    [[nodiscard]] std::span<const Input> inputsFor(const Engine& engine);

    /// Whether a piece is in play and no plan fits it.
    [[nodiscard]] bool needsPlan(const Engine& engine) const;

    /// When the next plan should start: after the reaction time, unless this piece has had it.
    [[nodiscard]] Delay delayFor(const Engine& engine);

    /// `start` is the game from which the plan was made.
    void follow(const Engine& start, Plan plan);

    [[nodiscard]] Ticks pressInterval(const Engine& engine) const {
        return pressIntervalOf(engine.rules(), tempo_.pressInterval);
    }

private:
    [[nodiscard]] bool planFits(const Engine& engine) const;

    Tempo tempo_;
    std::optional<Plan> plan_;
    std::size_t nextStroke_ = 0;
    TurnId plannedTurn_;
    Bitboard plannedStack_;
    TurnId seenTurn_;
    std::optional<Ticks> lastTick_;
    std::optional<Ticks> lastPress_;
    KeyChange keys_;
};

} // namespace kickwell::bot
