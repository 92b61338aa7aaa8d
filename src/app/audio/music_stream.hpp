#pragma once

#include "app/audio/stereo_frame.hpp"

#include <span>

namespace kickwell::app::sound {

/// A track being played: sound without end, made on demand.
class MusicStream {
public:
    virtual ~MusicStream() = default;

    /// Overwrites `frames` with what comes next. `urgency`, from 0 to 1, may hurry it.
    virtual void render(std::span<StereoFrame> frames, float urgency) = 0;

    /// From 0 to 1: how many of its layers should play. At first all do.
    virtual void setIntensity(float /*intensity*/) {}
};

} // namespace kickwell::app::sound
