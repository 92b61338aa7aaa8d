#pragma once

#include "app/screens/play/game_choice.hpp"
#include "bot/opponent.hpp"

namespace kickwell::app {

/// Who plays each seat of a game: a person or a bot.
class Players {
public:
    /// The name of a person who plays against a bot.
    static constexpr const char* loneHuman = "You";

    Players(const Context& context, const GameChoice& choice, int players);

    [[nodiscard]] bool isBot(int seat) const { return bots_[seat] != nullptr; }
    [[nodiscard]] bool hasTwoPeople() const { return players_ == 2 && !isBot(0) && !isBot(1); }
    [[nodiscard]] PlayerNames names() const;

    /// For the input mapper; empty unless two people play.
    [[nodiscard]] std::vector<PlayerControls> seats(const Context& context) const;

    void giveBotsTheirHandling(GameSetup& setup) const;

    /// The inputs of the next tick, with each bot's in place of whatever was pressed for its seat.
    [[nodiscard]] TickInputs withBotInputs(TickInputs inputs, const Game& game);

    /// Why a bot has given up, if one has.
    [[nodiscard]] std::optional<std::string> forfeit() const;

private:
    int players_;
    std::array<Device, maxSeats> devices_;
    std::array<std::unique_ptr<bot::Opponent>, maxSeats> bots_;
};

} // namespace kickwell::app
