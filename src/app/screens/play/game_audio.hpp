#pragma once

#include "app/audio/audio.hpp"
#include "engine/scoring.hpp"
#include "match/game.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace kickwell::app {

/// The sound of a game being played: the countdown, the effects, and music that grows with good
/// play and hurries in danger. It keeps the menus' music quiet until it is destroyed.
class GameAudio {
public:
    explicit GameAudio(Audio& audio);
    GameAudio(const GameAudio&) = delete;
    GameAudio& operator=(const GameAudio&) = delete;
    ~GameAudio();

    /// Call after every tick. Only `seatsHeard` seats make a sound, from `firstSeat` on.
    void follow(const Game& game, int seatsHeard, int firstSeat = 0);

private:
    /// What a lane had on the tick before.
    struct Standing {
        Streak streak;
        std::int64_t grade = 0;
    };

    void followCountdown(const Game& game);
    void followLane(const Lane& lane, float side);
    void followClock(const Lane& lane);
    void followDanger(float danger);

    Audio* audio_;
    bool musicStarted_ = false;
    int countdown_ = -1;
    float danger_ = -1;
    float intensity_ = -1;
    std::int64_t secondsLeft_ = -1;
    std::array<std::optional<Standing>, maxSeats> standings_;
};

} // namespace kickwell::app
