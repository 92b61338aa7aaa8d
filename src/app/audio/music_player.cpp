#include "app/audio/music_player.hpp"

#include <algorithm>

namespace kickwell::app::sound {

void MusicPlayer::render(std::span<StereoFrame> frames, const MusicRequest& request) {
    if (silent() && request.gain > 0 && (request.track != track_ || request.take != take_)) {
        track_ = request.track;
        take_ = request.take;
        stream_ = track_ ? (*track_)() : nullptr;
    }
    const bool wanted = stream_ && request.track == track_ && request.take == take_;
    const float target = wanted ? request.gain : 0;
    if (silent() && target == 0) {
        std::ranges::fill(frames, StereoFrame{});
        return;
    }

    constexpr float steepestRise = 1 / (0.02F * sampleRate);
    constexpr float steepestFall = 1 / (0.12F * sampleRate);
    constexpr float duckFall = 1 / (0.05F * sampleRate);
    constexpr float duckRise = 1 / (1.2F * sampleRate);
    const float duckTarget = request.isDucked ? 0.22F : 1;
    stream_->setIntensity(request.intensity);
    stream_->render(frames, request.urgency);
    for (StereoFrame& frame : frames) {
        gain_ = std::clamp(target, gain_ - steepestFall, gain_ + steepestRise);
        duck_ = std::clamp(duckTarget, duck_ - duckFall, duck_ + duckRise);
        frame = {frame.left * gain_ * duck_, frame.right * gain_ * duck_};
    }
}

} // namespace kickwell::app::sound
