#pragma once

#include "bot/player.hpp"
#include "bot/tbp_frontend.hpp"
#include "match/session.hpp"

// The seats of a session that waits while its bots think.
namespace kickwell::bot {

/// A bot, and its totals over the games so far.
class BotSeat : public InputSource {
public:
    BotSeat(std::shared_ptr<MoveSource> source, const Tempo& tempo, CancelToken cancel)
        : source_(std::move(source)), player_(*source_, tempo, cancel) {}

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& /*clock*/) override {
        return player_.inputsFor(lane);
    }
    void pause() override { player_.pause(); }
    [[nodiscard]] bool playsWhileIdle() const override { return false; }

    void count(const Statistics& statistics) {
        pieces_ += statistics.pieces;
        attack_ += statistics.attack;
    }

    [[nodiscard]] std::int64_t pieces() const { return pieces_; }
    [[nodiscard]] std::int64_t attack() const { return attack_; }
    [[nodiscard]] std::chrono::microseconds thinkingTime() const { return player_.thinkingTime(); }

private:
    std::shared_ptr<MoveSource> source_;
    Player player_;
    std::int64_t pieces_ = 0;
    std::int64_t attack_ = 0;
};

/// Another program's seat. Whatever goes wrong with it gives up the match, and is no error of ours.
class OutsideSeat final : public BotSeat {
public:
    /// It may think for as long as `rival` does, which must outlive it.
    OutsideSeat(const std::shared_ptr<tbp::Frontend>& frontend, const Tempo& tempo,
                const BotSeat& rival, CancelToken cancel)
        : BotSeat(frontend, tempo, cancel), frontend_(frontend.get()), rival_(&rival) {
        try {
            frontend_->start(cancel);
        } catch (const Forfeit& error) {
            forfeit_ = error.what();
        } catch (const Cancelled&) {
            return; // No game will be played.
        }
    }

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& clock) override {
        frontend_->setThinkingTime(rival_->thinkingTime());
        try {
            if (!forfeit_) return BotSeat::next(lane, clock);
        } catch (const Forfeit& error) {
            forfeit_ = error.what();
        }
        SeatInputs givingUp;
        givingUp.forfeits = true;
        return givingUp;
    }

    [[nodiscard]] const std::string& name() const { return frontend_->name(); }
    [[nodiscard]] const std::optional<std::string>& forfeit() const { return forfeit_; }

private:
    tbp::Frontend* frontend_;
    const BotSeat* rival_;
    std::optional<std::string> forfeit_;
};

} // namespace kickwell::bot
