#pragma once

#include "app/audio/audio.hpp"
#include "match/game.hpp"

namespace kickwell::app {

/// The sound of a game being played: the countdown, the effects, and music that hurries in danger.
/// The music stops when this is destroyed.
class GameAudio {
public:
    explicit GameAudio(Audio& audio) : audio_(&audio) {}
    GameAudio(const GameAudio&) = delete;
    GameAudio& operator=(const GameAudio&) = delete;
    ~GameAudio() { audio_->stopMusic(); }

    /// Call after every tick. Only the first `seatsHeard` seats make a sound.
    void follow(const Game& game, int seatsHeard);

private:
    void followCountdown(const Game& game);
    void followDanger(float danger);

    Audio* audio_;
    bool musicStarted_ = false;
    int countdown_ = -1;
    float danger_ = -1;
};

} // namespace kickwell::app
