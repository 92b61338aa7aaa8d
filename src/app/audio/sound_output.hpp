#pragma once

#include "app/audio/effect.hpp"
#include "app/audio/track.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace kickwell::app::sound {

enum class MusicState : std::uint8_t { Stopped, Playing, Paused };

/// Everything that the game has asked for, but for single effects.
struct SoundControls {
    std::shared_ptr<const Track> track;
    unsigned take = 0;
    MusicState state = MusicState::Stopped;
    float intensity = 1;
    std::shared_ptr<const Track> menuTrack; ///< Plays while `track` is stopped.
    int menuHushes = 0;                     ///< How many have asked for the menus' music to wait.
    bool isFocused = true;
    float musicGain = 1;
    float effectsGain = 1;
    bool muted = false;

    [[nodiscard]] bool playsMenuMusic() const {
        return state == MusicState::Stopped && menuTrack && menuHushes == 0 && isFocused;
    }

    bool operator==(const SoundControls&) const = default;
};

/// Where the game's sound goes. No call waits for a device.
class Output {
public:
    virtual ~Output() = default;

    virtual void change(const std::function<void(SoundControls&)>& edit) = 0;
    virtual void play(const Cue& cue) = 0;
    virtual void setUrgency(float urgency) = 0;
};

} // namespace kickwell::app::sound
