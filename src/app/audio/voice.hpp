#pragma once

#include "app/audio/block.hpp"
#include "app/audio/filter.hpp"
#include "app/audio/song.hpp"
#include "app/audio/wavetable.hpp"

#include <cstdint>

namespace kickwell::app::sound {

/// Where a song is, for one block.
struct Beat {
    double position = 0; ///< Steps since the very beginning.
    double dip = 0;      ///< From 0 to 1: how far the layers that pump give way to the beat.
};

/// One layer sounding one note. It starts and ends at zero, so it cannot click.
class Voice {
public:
    /// `note.start` is on the same scale as the position given to `addTo`. Voices with different
    /// seeds make different noise.
    Voice(const Layer& layer, const Note& note, Wavetables& tables, std::uint32_t seed);

    void addTo(Block& block, Beat beat);
    [[nodiscard]] bool finished() const { return age_ > layer_->attack && gain_ == 0; }

private:
    /// A share that falls from 1, by 60 dB in a given time.
    class Fade {
    public:
        explicit Fade(double seconds);
        [[nodiscard]] double left() const { return left_; }
        void step();

    private:
        double perBlock_;
        double left_ = 1;
    };

    [[nodiscard]] float nextGain(Beat beat);
    [[nodiscard]] double frequency() const;
    [[nodiscard]] MonoBlock tone();
    [[nodiscard]] MonoBlock modulatedTone();
    [[nodiscard]] MonoBlock noise();
    void filter(MonoBlock& wave);

    const Layer* layer_;
    const Wavetable* table_ = nullptr;
    double frequency_;
    double strength_;
    double releaseAt_;
    double cutoff_ = 0;
    double depth_ = 0; ///< Of the modulation, at first.
    StereoFrame placement_;

    double age_; ///< Negative until the layer's delay is over.
    Fade decay_;
    Fade release_;
    Fade slide_;
    Fade sweep_;
    Fade modulation_;
    float gain_ = 0;
    std::uint32_t phase_ = 0;
    std::uint32_t modulatorPhase_ = 0;
    std::uint32_t random_;
    Filter noiseBand_;
    Filter filter_;
};

} // namespace kickwell::app::sound
