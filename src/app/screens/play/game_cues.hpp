#pragma once

#include "app/audio/audio.hpp"
#include "app/ui/alarm.hpp"
#include "engine/scoring.hpp"
#include "match/game.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace kickwell::app {

/// All the sound effects of a game that is played or watched. After a jump in time, make a new one.
class GameCues {
public:
    explicit GameCues(Audio& audio) : audio_(&audio) {}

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

    Audio* audio_;
    std::optional<int> countdown_;
    std::int64_t secondsLeft_ = -1;
    std::array<std::optional<Standing>, maxSeats> standings_;
    std::array<Heartbeat, maxSeats> hearts_;
};

} // namespace kickwell::app
