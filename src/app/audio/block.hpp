#pragma once

#include "app/audio/stereo_frame.hpp"

#include <array>
#include <cstddef>

namespace kickwell::app::sound {

/// Envelopes, pitches and the song's position move once a block, 0.7 ms.
inline constexpr std::size_t blockFrames = 32;
inline constexpr double blockSeconds = static_cast<double>(blockFrames) / sampleRate;

using MonoBlock = std::array<float, blockFrames>;
using StereoBlock = std::array<StereoFrame, blockFrames>;

/// A block of the mix, and of what is sent to the echo and the reverb.
struct Block {
    StereoBlock frames{};
    MonoBlock echo{};
    MonoBlock reverb{};
};

} // namespace kickwell::app::sound
