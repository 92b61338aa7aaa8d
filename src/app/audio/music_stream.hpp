#pragma once

#include "app/audio/stereo_frame.hpp"

#include <limits>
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

    /// Until it has played once through, if it can tell; negative after that.
    [[nodiscard]] virtual double secondsLeft() const { return std::numeric_limits<double>::max(); }
};

} // namespace kickwell::app::sound
