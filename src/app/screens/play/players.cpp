#include "app/screens/play/players.hpp"

#include "bot/bot_opponents.hpp"

namespace kickwell::app {

Players::Players(const Context& context, const GameChoice& choice, int players)
    : players_(players), devices_(choice.devices) {
    const Settings& settings = context.settings;
    if (choice.standInLevel > 0) bots_[0] = bot::makeOpponent(choice.standInLevel);
    if (players < 2 || choice.rival == GameChoice::Rival::Person) return;
    bots_[1] = choice.rival == GameChoice::Rival::OutsideBot
                   ? bot::makeOutsideOpponent(settings.outsideBot, settings.botLevel)
                   : bot::makeOpponent(settings.botLevel);
}

PlayerNames Players::names() const {
    if (hasTwoPeople()) return {"Player 1", "Player 2"};
    PlayerNames names{players_ > 1 ? loneHuman : "", ""};
    for (int seat = 0; seat < players_; ++seat)
        if (isBot(seat)) names[seat] = bots_[seat]->name();
    return names;
}

std::vector<PlayerControls> Players::seats(const Context& context) const {
    if (!hasTwoPeople()) return {};
    return context.versusControls.seats({devices_[0], devices_[1]}, context.controls);
}

void Players::giveBotsTheirHandling(GameSetup& setup) const {
    for (int seat = 0; seat < players_; ++seat)
        if (isBot(seat)) setup.handling[seat] = bots_[seat]->handling();
}

TickInputs Players::withBotInputs(TickInputs inputs, const Game& game) {
    for (int seat = 0; seat < players_; ++seat)
        if (isBot(seat)) inputs[seat] = bots_[seat]->inputsFor(game.engine(seat));
    return inputs;
}

std::optional<std::string> Players::forfeit() const {
    return isBot(1) ? bots_[1]->forfeit() : std::nullopt;
}

} // namespace kickwell::app
