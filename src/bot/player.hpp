#pragma once

#include "bot/bot_controller.hpp"
#include "bot/move_source.hpp"

#include <chrono>

namespace kickwell {
class Lane;
} // namespace kickwell

namespace kickwell::bot {

/// A bot in a game that waits while it thinks, so that the machine's speed changes nothing.
class Player {
public:
    /// `source` must outlive it.
    Player(MoveSource& source, const Tempo& tempo, CancelToken cancel = {})
        : source_(&source), controller_(tempo), cancel_(cancel) {}

    /// Call it once before each tick. Throws `Forfeit` and `Cancelled`.
    [[nodiscard]] std::span<const Input> inputsFor(const Lane& lane);

    /// The same for a game without a mode.
    [[nodiscard]] std::span<const Input> inputsFor(const Engine& engine);

    /// Call it when the game stands still.
    void pause() { source_->pause(); }

    /// The real time that the source has taken for each plan, on average.
    [[nodiscard]] std::chrono::microseconds thinkingTime() const;

private:
    [[nodiscard]] bool needsPlan(const Engine& engine) const;
    void plan(const Engine& engine, std::shared_ptr<const Objective> objective);

    MoveSource* source_;
    BotController controller_;
    CancelToken cancel_;
    TurnId abandonedTurn_; ///< A piece that locks before a plan could start.
    std::chrono::steady_clock::duration thinking_{};
    int plans_ = 0;
};

} // namespace kickwell::bot
