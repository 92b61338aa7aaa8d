#include "app/screens/play/players.hpp"

#include "app/screens/play/sudden_death.hpp"
#include "app/ui/versus/face.hpp"
#include "bot/bot_opponents.hpp"
#include "bot/opponent_source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

class BotSeatSource final : public InputSource {
public:
    BotSeatSource(std::shared_ptr<bot::Opponent> bot, std::shared_ptr<const bool> isSuddenDeath)
        : bot_(std::move(bot)), isSuddenDeath_(std::move(isSuddenDeath)) {}

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& clock) override {
        if (*isSuddenDeath_) {
            bot_.pause();
            return suddenDeath_.next(lane);
        }
        suddenDeath_ = {};
        return bot_.next(lane, clock);
    }

    void pause() override { bot_.pause(); }
    [[nodiscard]] bool playsWhileIdle() const override { return bot_.playsWhileIdle(); }

private:
    bot::OpponentSource bot_;
    std::shared_ptr<const bool> isSuddenDeath_;
    SuddenDeath suddenDeath_;
};

} // namespace

Players::Players(const Context& context, const GameChoice& choice, int players)
    : seats_(players), devices_(choice.devices) {
    const Settings& settings = context.settings;
    const int level = choice.botLevel.value_or(settings.botLevel);
    for (int index = 0; index < players; ++index) {
        Seat& seat = seats_[index];
        if (index == 1 && choice.rival == GameChoice::Rival::Person) continue;
        if (index == 1 && choice.rival == GameChoice::Rival::OutsideBot) {
            seat.bot = bot::makeOutsideOpponent(settings.outsideBot, level);
            continue;
        }
        seat.botLevel = index == 0 ? choice.standInLevel : level;
        if (seat.botLevel == 0) continue;
        seat.twin =
            static_cast<int>(std::ranges::count(seats_, seat.botLevel, &Seat::botLevel)) - 1;
        seat.bot = bot::makeOpponent(seat.botLevel, seat.twin);
    }
}

std::string Players::nameOf(int seat) const {
    const Seat& own = seats_[seat];
    if (own.twin > 0) return faceOfBot(own.botLevel, own.twin).nickname;
    if (own.bot) return own.bot->name();
    if (hasTwoPeople()) return fmt::format("Player {seat}", fmt::arg("seat", seat + 1));
    return seats_.size() > 1 ? "You" : "";
}

PlayerNames Players::names() const {
    PlayerNames names;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) names[seat] = nameOf(seat);
    return names;
}

std::vector<PlayerControls> Players::seats(const Context& context) const {
    if (!hasTwoPeople()) return {};
    return context.versusControls.seats({devices_[0], devices_[1]}, context.controls);
}

void Players::giveBotsTheirHandling(GameSetup& setup) const {
    for (int seat = 0; seat < std::ssize(seats_); ++seat)
        if (isBot(seat)) setup.handling[seat] = seats_[seat].bot->handling();
}

void Players::introduce(Recorder& recorder) const {
    for (int seat = 0; seat < std::ssize(seats_); ++seat)
        recorder.setEntrant(seat, {nameOf(seat), isBot(seat), seats_[seat].botLevel});
}

Session::Sources Players::join(const Recorder& recorder) {
    Session::Sources sources;
    for (Seat& seat : seats_) {
        if (seat.bot) {
            sources.push_back(std::make_shared<BotSeatSource>(seat.bot, isSuddenDeath_));
            continue;
        }
        const Track& track = recorder.seats()[sources.size()];
        seat.keys = std::make_shared<KeySource>(track.heldAfter(recorder.game().ticks()));
        sources.push_back(seat.keys);
    }
    return sources;
}

void Players::add(const CommandEvent& event) {
    if (event.seat < std::ssize(seats_) && seats_[event.seat].keys)
        seats_[event.seat].keys->add(event);
}

void Players::catchUp(const Ruleset& rules, Time now, const InputMapper& keys) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat)
        if (seats_[seat].keys) seats_[seat].keys->catchUp(rules, now, keys.heldActions(seat));
}

std::optional<std::string> Players::takeForfeit() {
    for (Seat& seat : seats_) {
        if (!seat.bot || seat.isForfeitTold) continue;
        std::optional<std::string> reason = seat.bot->forfeit();
        seat.isForfeitTold = reason.has_value();
        if (reason) return reason;
    }
    return std::nullopt;
}

} // namespace kickwell::app
