#pragma once

#include "app/audio/track.hpp"

#include <memory>
#include <span>

namespace kickwell::app::sound {

/// What the game wants to hear.
struct MusicRequest {
    std::shared_ptr<const Track> track;
    unsigned take = 0; ///< A new number asks for the track from its beginning.
    float gain = 0;    ///< 0 holds the music where it is.
    float urgency = 0;
    float intensity = 1;
    bool isDucked = false; ///< It gives way to an effect.
};

/// Follows requests without a click: every change of track, take or gain is a fade.
class MusicPlayer {
public:
    void render(std::span<StereoFrame> frames, const MusicRequest& request);

    /// Whether the music has faded right out.
    [[nodiscard]] bool silent() const { return gain_ == 0; }

private:
    std::unique_ptr<MusicStream> stream_;
    std::shared_ptr<const Track> track_;
    unsigned take_ = 0;
    float gain_ = 0;
    float duck_ = 1;
};

} // namespace kickwell::app::sound
