#include "app/screens/play/game_start.hpp"

namespace kickwell::app {
namespace {

GameTag tagOf(const GameChoice& choice) {
    GameTag tag{.isSeeded = choice.seed.has_value()};
    for (int seat = 0; seat < mostPeople; ++seat) tag.padSeats[seat] = choice.devices[seat].isPad();
    return tag;
}

GameChoice choiceOf(const Context& context, const ContinuedGame& game) {
    const Recorder& recorder = game.recorder;
    GameChoice choice{.standInLevel = recorder.entrant(0).botLevel};
    const int last = recorder.game().players() - 1;
    if (last == 0) return choice;
    if (const int level = recorder.entrant(last).botLevel; level > 0) choice.botLevel = level;
    if (const Entrant& rival = recorder.entrant(1); !rival.isBot)
        choice.rival = GameChoice::Rival::Person;
    else if (rival.botLevel == 0 && !context.settings.outsideBot.empty())
        choice.rival = GameChoice::Rival::OutsideBot;

    // Whoever's pad is gone gets the keyboard.
    const std::vector<Device> pads = context.input.connectedPads();
    auto pad = pads.begin();
    for (int seat = 0; seat < mostPeople && pad != pads.end(); ++seat)
        if (game.tag.padSeats[seat]) choice.devices[seat] = *pad++;
    return choice;
}

GameSetup setupLike(const Context& context, const Recorder& model, const GameChoice& choice) {
    const GameSetup& old = model.game().setup();
    GameSetup setup{.seed = choice.seed ? *choice.seed : context.freshSeed(),
                    .level = old.level,
                    .endless = old.endless,
                    .countdown = countdownFor(*model.rules().rules, choice),
                    .handling = {context.settings.handling, context.settings.secondHandling}};
    setup.rounds = old.rounds;
    setup.handicaps = old.handicaps;
    return setup;
}

} // namespace

GameStart GameStart::newGame(const GameChoice& choice) {
    return {.choice = choice, .tag = tagOf(choice), .followsFiles = true};
}

GameStart GameStart::like(Recorder model, const GameChoice& choice) {
    return {Kind::Like, choice, std::make_shared<const Recorder>(std::move(model)), tagOf(choice)};
}

GameStart GameStart::branch(Recorder moment) {
    return {.kind = Kind::Branch,
            .model = std::make_shared<const Recorder>(std::move(moment)),
            .tag = {.isBranch = true}};
}

GameStart GameStart::continued(const Context& context, ContinuedGame game, bool followsFiles) {
    GameChoice choice = choiceOf(context, game);
    if (game.tag.isSeeded && !followsFiles) choice.seed = game.recorder.game().setup().seed;
    return {Kind::Continued, choice, std::make_shared<const Recorder>(std::move(game.recorder)),
            std::move(game.tag), followsFiles};
}

GameStart GameStart::again() const {
    GameStart next{kind, choice, model, tagOf(choice), followsFiles};
    next.choice.isRestart = true;
    next.tag.isBranch = kind == Kind::Branch;
    if (kind == Kind::Continued) next.kind = followsFiles ? Kind::New : Kind::Like;
    return next;
}

int GameStart::seatCount(const Context& context) const {
    return kind == Kind::New ? seatsFor(context, choice) : model->mode().mode->players;
}

Recorder GameStart::recorder(Context& context, const Players& players) const {
    if (kind == Kind::Branch || kind == Kind::Continued) return *model;
    const bool isNew = kind == Kind::New;
    GameSetup setup = isNew ? setupFor(context, choice) : setupLike(context, *model, choice);
    players.giveBotsTheirHandling(setup);
    const Date date = context.platform.date();
    if (isNew)
        return {std::move(setup),
                *context.gameRules,
                withSeats(*context.mode, seatCount(context)),
                {},
                date};
    return {std::move(setup), model->rules(), model->mode(), {}, date};
}

} // namespace kickwell::app
