#pragma once

#include "bot/opponent.hpp"
#include "match/session.hpp"

namespace kickwell::bot {

/// Seats an `Opponent` in a game that runs in real time.
class OpponentSource final : public InputSource {
public:
    explicit OpponentSource(std::shared_ptr<Opponent> bot) : bot_(std::move(bot)) {}

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& /*clock*/) override {
        SeatInputs inputs = bot_->inputsFor(lane);
        inputs.forfeits = bot_->forfeit().has_value();
        return inputs;
    }

    void pause() override { bot_->pause(); }
    [[nodiscard]] bool playsWhileIdle() const override { return false; }

private:
    std::shared_ptr<Opponent> bot_;
};

} // namespace kickwell::bot
