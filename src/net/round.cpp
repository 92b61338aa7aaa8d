#include "net/round.hpp"

namespace kickwell::net {

void RoundTracks::close(Ticks last, std::bitset<maxSeats> leavers) {
    for (TrackQueue& track : tracks_) track.confirm(last);
    leavers_ = leavers;
}

bool RoundTracks::next(const Game& game, TickInputs& inputs) {
    if (game.isFinished() || game.round() != round_) return false;
    if (game.status() == Game::Status::BetweenRounds) {
        if (!isClosed()) return false;
        inputs = {};
        if (!isInPause_) beginPause(game, inputs);
        return true;
    }
    const Ticks tick = game.ticks() + 1;
    const auto isPlaying = [&game](int seat) {
        return game.lane(seat).outcome() == Outcome::Unfinished;
    };
    for (int seat = 0; seat < game.players(); ++seat)
        if (isPlaying(seat) && tracks_[seat].confirmed() < tick) return false;
    for (int seat = 0; seat < game.players(); ++seat) {
        inputs[seat] = isPlaying(seat) ? tracks_[seat].take(tick) : SeatInputs{};
        for (const Input input : inputs[seat]) held_[seat].apply(input);
    }
    return true;
}

// Every lane begins the next round with no key down, whatever it played past the end of this one.
void RoundTracks::beginPause(const Game& game, TickInputs& inputs) {
    isInPause_ = true;
    for (int seat = 0; seat < game.players(); ++seat) {
        for (const Action action : held_[seat].actions())
            releases_[seat].push_back({action, false});
        inputs[seat].keys = releases_[seat];
        inputs[seat].madeUp = releases_[seat].size();
        inputs[seat].forfeits = (*leavers_)[seat] && !game.lane(seat).hasForfeited();
    }
}

std::uint32_t hashOf(const Game& game) {
    std::uint32_t hash = 0;
    for (int seat = 0; seat < game.players(); ++seat)
        hash = hash * 31 + hashOf(game.lane(seat)) + game.referee().winsOf(seat);
    return hash;
}

} // namespace kickwell::net
