#pragma once

#include "match/game.hpp"
#include "match/tick_clock.hpp"

#include <functional>

namespace kickwell {

/// Whoever plays a seat: a person, a bot, a stored track.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// What reaches the lane in its next tick, which is the clock's present one. The result stays
    /// valid until the next call.
    [[nodiscard]] virtual SeatInputs next(const Lane& lane, const TickClock& clock) = 0;

    /// The lane stands still until `next` is called again, so there is nothing to think about.
    virtual void pause() {}

    /// Whether `next` is called between rounds too, and after its lane is out.
    [[nodiscard]] virtual bool playsWhileIdle() const { return true; }
};

/// What a session runs: a game that is being recorded, or one that is being watched.
class Playable {
public:
    virtual ~Playable() = default;

    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual bool atEnd() const = 0;
    virtual void tick(const TickInputs& inputs) = 0;

protected:
    Playable() = default;
    Playable(const Playable&) = default;
    Playable(Playable&&) = default;
    Playable& operator=(const Playable&) = default;
    Playable& operator=(Playable&&) = default;
};

/// Plays a stored track, from wherever its lane is. The track must outlive it.
class TrackSource final : public InputSource {
public:
    TrackSource(const Track& track, const GameSetup& setup) : reader_(track, setup) {}

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& /*clock*/) override {
        return reader_.read(lane.ticks());
    }

private:
    TrackReader reader_;
};

/// Drives a game from one source for each seat, by the time that it is given. It begins paused.
class Session {
public:
    using Time = TickClock::Time;
    using Sources = std::vector<std::shared_ptr<InputSource>>;
    using Listener = std::function<void(const TickInputs&)>;

    /// `playable` must outlive the session.
    Session(Playable& playable, Sources sources);

    /// Runs on from `now`: after a pause, a jump in the game, or a change of its clock or speed.
    void resume(Time now, int speedPercent = 100);
    void pause();
    [[nodiscard]] bool isPaused() const { return isPaused_; }

    /// Plays the ticks that have begun by `now`, and tells the listener after each.
    void update(Time now, const Listener& listener = {});

    [[nodiscard]] const Game& game() const { return playable_->game(); }

private:
    [[nodiscard]] SeatInputs inputsOf(int seat);

    Playable* playable_;
    Sources sources_;
    TickClock clock_;
    bool isPaused_ = true;
};

} // namespace kickwell
