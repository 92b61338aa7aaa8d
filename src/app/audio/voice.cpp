#include "app/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kickwell::app::sound {

namespace {

/// Decay, release and slide times are how long it takes to fall to this share: 60 dB.
constexpr double fadedShare = 0.001;
constexpr double vibratoRate = 5.5;
/// Like a player's, the vibrato grows on a long note and spares a short one.
constexpr double vibratoOnset = 0.4;

double shareLeft(double elapsed, double fadeTime) {
    return std::pow(fadedShare, elapsed / fadeTime);
}

double pitchRatio(double semitones) { return std::exp2(semitones / 12); }

StereoFrame equalPowerPan(double pan) {
    const double angle = (pan + 1) * std::numbers::pi / 4;
    return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

} // namespace

Voice::Voice(const Layer& layer, const Note& note, Wavetables& tables)
    : layer_(&layer), frequency_(440 * pitchRatio(note.pitch - 69) * layer.ratio),
      volume_(layer.volume * note.strength), releaseAt_(note.start + (note.length * layer.legato)),
      decayPerBlock_(shareLeft(blockSeconds, layer.decay)),
      releasePerBlock_(shareLeft(blockSeconds, layer.release)),
      placement_(equalPowerPan(layer.pan)),
      random_(static_cast<std::uint32_t>(std::fmod(note.start * 7919, 1e9))) {
    if (!layer.harmonics.empty())
        table_ =
            &tables.get(layer, frequency_ * pitchRatio(std::max(layer.slide, 0.0) + layer.vibrato));
}

void Voice::addTo(Block& block, double position) {
    const Wave wave = table_ != nullptr ? tone() : noise();
    age_ += blockSeconds;
    const float target = nextGain(position);
    const float slope = (target - gain_) / blockFrames;
    const auto send = static_cast<float>(layer_->echo);
    for (std::size_t i = 0; i < blockFrames; ++i) {
        const float value = wave[i] * (gain_ + (slope * static_cast<float>(i)));
        block.frames[i].left += value * placement_.left;
        block.frames[i].right += value * placement_.right;
        block.echo[i] += value * send;
    }
    gain_ = target;
}

float Voice::nextGain(double position) {
    const double rise = std::min(age_ / layer_->attack, 1.0);
    if (rise == 1 && decayLeft_ > fadedShare / 2) decayLeft_ *= decayPerBlock_;
    if (position >= releaseAt_) releaseLeft_ *= releasePerBlock_;
    const double level = (layer_->sustain + ((1 - layer_->sustain) * decayLeft_)) * releaseLeft_;
    if (level < fadedShare) return 0;
    return static_cast<float>(volume_ * level * rise * rise * (3 - (2 * rise)));
}

double Voice::frequency() const {
    double semitones = 0;
    if (layer_->slide != 0) semitones += layer_->slide * shareLeft(age_, layer_->slideTime);
    if (layer_->vibrato != 0)
        semitones += layer_->vibrato * std::min(age_ / vibratoOnset, 1.0) *
                     std::sin(2 * std::numbers::pi * vibratoRate * age_);
    return std::min(frequency_ * pitchRatio(semitones), highestFrequency);
}

Voice::Wave Voice::tone() {
    const auto advance = static_cast<std::uint32_t>(frequency() / sampleRate * 0x1p32);
    Wave wave;
    for (float& value : wave) {
        value = table_->at(phase_);
        phase_ += advance;
    }
    return wave;
}

// White noise through a state-variable band-pass filter tuned to the note. This form of the filter
// is stable at any frequency.
Voice::Wave Voice::noise() {
    const auto tuning = static_cast<float>(std::tan(std::numbers::pi * frequency() / sampleRate));
    const float damping = 1 / (1 + (tuning * (tuning + 1)));
    const float evenLoudness = 1 / std::sqrt(tuning * damping * 2);
    Wave wave;
    for (float& value : wave) {
        random_ = (random_ * 1664525U) + 1013904223U;
        const float white = (static_cast<float>(random_) * 0x1p-31F) - 1;
        const float band = damping * (band_ + (tuning * (white - low_)));
        low_ += 2 * tuning * band;
        band_ = (2 * band) - band_;
        value = band * evenLoudness;
    }
    return wave;
}

} // namespace kickwell::app::sound
