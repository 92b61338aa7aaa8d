#include "match/session.hpp"

#include <stdexcept>

namespace kickwell {

Session::Session(Playable& playable, Sources sources)
    : playable_(&playable), sources_(std::move(sources)) {
    if (std::ssize(sources_) != game().players())
        throw std::invalid_argument("a session needs one source of inputs for each seat");
}

void Session::resume(Time now, int speedPercent) {
    clock_.start(game().rules().clock, now, speedPercent);
    isPaused_ = false;
}

void Session::pause() {
    isPaused_ = true;
    for (const auto& source : sources_) source->pause();
}

SeatInputs Session::inputsOf(int seat) {
    InputSource& source = *sources_[seat];
    const Lane& lane = game().lane(seat);
    const bool isIdle =
        game().status() != Game::Status::Playing || lane.outcome() != Outcome::Unfinished;
    if (!isIdle || source.playsWhileIdle()) return source.next(lane, clock_);
    source.pause();
    return {};
}

void Session::update(Time now, const Listener& listener) {
    while (!isPaused_ && !playable_->atEnd() && clock_.step(now)) {
        TickInputs inputs;
        for (int seat = 0; seat < game().players(); ++seat) inputs[seat] = inputsOf(seat);
        playable_->tick(inputs);
        if (listener) listener(inputs);
    }
    if (!isPaused_ && playable_->atEnd()) pause();
}

} // namespace kickwell
