#pragma once

#include "app/audio/song.hpp"
#include "app/audio/stereo_frame.hpp"
#include "app/audio/wavetable.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace kickwell::app::sound {

/// Envelopes, pitches and the song's position move once a block, 0.7 ms.
inline constexpr std::size_t blockFrames = 32;
inline constexpr double blockSeconds = static_cast<double>(blockFrames) / sampleRate;

/// A block of the mix, and of what is sent to the echo.
struct Block {
    std::array<StereoFrame, blockFrames> frames{};
    std::array<float, blockFrames> echo{};
};

/// One layer sounding one note. It starts and ends at zero, so it cannot click.
class Voice {
public:
    /// `note.start` is on the same scale as the `position` given to `addTo`.
    Voice(const Layer& layer, const Note& note, Wavetables& tables);

    void addTo(Block& block, double position);
    [[nodiscard]] bool finished() const { return age_ > layer_->attack && gain_ == 0; }

private:
    using Wave = std::array<float, blockFrames>;

    [[nodiscard]] float nextGain(double position);
    [[nodiscard]] double frequency() const;
    [[nodiscard]] Wave tone();
    [[nodiscard]] Wave noise();

    const Layer* layer_;
    const Wavetable* table_ = nullptr;
    double frequency_;
    double volume_;
    double releaseAt_;
    double decayPerBlock_;
    double releasePerBlock_;
    StereoFrame placement_;

    double age_ = 0;
    double decayLeft_ = 1;
    double releaseLeft_ = 1;
    float gain_ = 0;
    std::uint32_t phase_ = 0;
    std::uint32_t random_;
    float band_ = 0;
    float low_ = 0;
};

} // namespace kickwell::app::sound
