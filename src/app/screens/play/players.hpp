#pragma once

#include "app/screens/play/game_choice.hpp"
#include "app/screens/play/live_input.hpp"
#include "bot/opponent.hpp"

namespace kickwell::app {

/// Who plays each seat of a game. People take the first seats, and bots fill the rest.
class Players {
public:
    Players(const Context& context, const GameChoice& choice, int players);

    [[nodiscard]] bool isBot(int seat) const { return seats_[seat].bot != nullptr; }
    [[nodiscard]] bool hasTwoPeople() const { return seats_.size() > 1 && !isBot(0) && !isBot(1); }
    [[nodiscard]] PlayerNames names() const;

    /// For the input mapper; empty unless two people play.
    [[nodiscard]] std::vector<PlayerControls> seats(const Context& context) const;

    void giveBotsTheirHandling(GameSetup& setup) const;

    /// Tells the recording who plays. An outside bot's name changes once it has introduced itself.
    void introduce(Recorder& recorder) const;

    /// The sources for a session that plays on from where `recorder` stands.
    [[nodiscard]] Session::Sources join(const Recorder& recorder);

    /// Gives a press or release to the person whose it is.
    void add(const CommandEvent& event);

    /// `KeySource::catchUp`, for each person.
    void catchUp(const Ruleset& rules, Time now, const InputMapper& keys);

    /// While this is on, the bots stop thinking and drop each piece where it appears.
    void setSuddenDeath(bool isOn) { *isSuddenDeath_ = isOn; }

    /// Why a bot has given up, if one has since the last call.
    [[nodiscard]] std::optional<std::string> takeForfeit();

private:
    struct Seat {
        std::shared_ptr<KeySource> keys;
        std::shared_ptr<bot::Opponent> bot;
        int botLevel = 0; ///< Of our own bot.
        int twin = 0;     ///< How many of that level come before it.
        bool isForfeitTold = false;
    };

    [[nodiscard]] std::string nameOf(int seat) const;

    std::vector<Seat> seats_;
    std::array<Device, mostPeople> devices_;
    std::shared_ptr<bool> isSuddenDeath_ = std::make_shared<bool>(); ///< The sources see it too.
};

} // namespace kickwell::app
