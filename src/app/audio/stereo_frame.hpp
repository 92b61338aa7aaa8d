#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace kickwell::app::sound {

inline constexpr int sampleRate = 44100;

/// One instant of sound; full scale is -1 to 1.
struct StereoFrame {
    float left = 0;
    float right = 0;
};

/// Interleaves `frames` as the 16-bit samples that a device takes.
inline void toSamples(std::span<const StereoFrame> frames, std::vector<std::int16_t>& samples) {
    samples.clear();
    samples.reserve(2 * frames.size());
    for (const StereoFrame& frame : frames)
        for (const float value : {frame.left, frame.right})
            samples.push_back(
                static_cast<std::int16_t>(std::lrint(std::clamp(value, -1.0F, 1.0F) * 32767)));
}

} // namespace kickwell::app::sound
