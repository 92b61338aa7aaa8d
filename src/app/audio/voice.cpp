#include "app/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kickwell::app::sound {

namespace {

/// Decay, release, slide and sweep times are how long it takes to fall to this share: 60 dB.
constexpr double fadedShare = 0.001;
constexpr double vibratoRate = 5.5;
/// Like a player's, the vibrato grows on a long note and spares a short one.
constexpr double vibratoOnset = 0.4;
constexpr double lowestCutoff = 20;
constexpr double fullCycle = 0x1p32;

double pitchRatio(double semitones) { return semitones == 0 ? 1 : std::exp2(semitones / 12); }

StereoFrame equalPowerPan(double pan) {
    const double angle = (pan + 1) * std::numbers::pi / 4;
    return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

std::uint32_t phaseStep(double frequency) {
    return static_cast<std::uint32_t>(std::min(frequency, highestFrequency) / sampleRate *
                                      fullCycle);
}

/// The deepest modulation whose first sideband to fold back into hearing is still 50 dB down.
double cleanDepth(double carrier, double modulator) {
    constexpr double foldsBackAt = sampleRate - 20000;
    const double order = std::clamp(std::ceil((foldsBackAt - carrier) / modulator), 1.0, 40.0);
    // That sideband is at most (depth / 2) ^ order / order! of the whole.
    return 2 * std::pow(0.003 * std::tgamma(order + 1), 1 / order);
}

} // namespace

Voice::Fade::Fade(double seconds) : perBlock_(std::pow(fadedShare, blockSeconds / seconds)) {}

void Voice::Fade::step() { left_ = left_ > fadedShare / 10 ? left_ * perBlock_ : 0; }

Voice::Voice(const Layer& layer, const Note& note, Wavetables& tables, std::uint32_t seed)
    : layer_(&layer),
      frequency_(layer.frequency.value_or(440) * pitchRatio(note.pitch - 69) * layer.ratio),
      strength_(note.strength), releaseAt_(note.start + (note.length * layer.legato)),
      placement_(equalPowerPan(layer.pan)), age_(-layer.delay), decay_(layer.decay),
      release_(layer.release), slide_(layer.slideTime),
      sweep_(layer.filter ? layer.filter->sweepTime : 1), modulation_(layer.modulation.decay),
      random_(seed) {
    if (layer.filter)
        cutoff_ = layer.filter->cutoff * pitchRatio((note.pitch - 69) * layer.filter->follow);
    // A harder note is brighter, as on a real instrument.
    if (layer.modulation.depth > 0)
        depth_ = std::min(layer.modulation.depth * strength_,
                          cleanDepth(frequency_, frequency_ * layer.modulation.ratio));
    if (!layer.harmonics.empty())
        table_ =
            &tables.get(layer, frequency_ * pitchRatio(std::max(layer.slide, 0.0) + layer.vibrato));
}

void Voice::addTo(Block& block, Beat beat) {
    if (age_ < 0) {
        age_ += blockSeconds;
        return;
    }
    MonoBlock wave = table_ != nullptr ? tone() : noise();
    filter(wave);
    age_ += blockSeconds;
    slide_.step();

    const float start = gain_;
    gain_ = nextGain(beat);
    const float slope = (gain_ - start) / blockFrames;
    for (int i = 0; i < static_cast<int>(blockFrames); ++i)
        wave[i] *= start + (slope * static_cast<float>(i));

    const StereoFrame placement = placement_;
    const auto toEcho = static_cast<float>(layer_->echo);
    const auto toReverb = static_cast<float>(layer_->reverb);
    for (std::size_t i = 0; i < blockFrames; ++i) {
        block.frames[i].left += wave[i] * placement.left;
        block.frames[i].right += wave[i] * placement.right;
        block.echo[i] += wave[i] * toEcho;
        block.reverb[i] += wave[i] * toReverb;
    }
}

float Voice::nextGain(Beat beat) {
    const double rise = std::min(age_ / layer_->attack, 1.0);
    if (rise == 1) decay_.step();
    if (beat.position >= releaseAt_) release_.step();
    const double level =
        (layer_->sustain + ((1 - layer_->sustain) * decay_.left())) * release_.left();
    if (level < fadedShare) return 0;
    return static_cast<float>(layer_->volume * strength_ * level * rise * rise * (3 - (2 * rise)) *
                              (1 - (layer_->pump * beat.dip)));
}

double Voice::frequency() const {
    double semitones = layer_->slide * slide_.left();
    if (layer_->vibrato != 0)
        semitones += layer_->vibrato * std::min(age_ / vibratoOnset, 1.0) *
                     std::sin(2 * std::numbers::pi * vibratoRate * age_);
    return std::min(frequency_ * pitchRatio(semitones), highestFrequency);
}

MonoBlock Voice::tone() {
    if (depth_ * modulation_.left() > 0) return modulatedTone();
    const std::uint32_t advance = phaseStep(frequency());
    MonoBlock wave;
    for (float& value : wave) {
        value = table_->at(phase_);
        phase_ += advance;
    }
    return wave;
}

MonoBlock Voice::modulatedTone() {
    const double carrier = frequency();
    const std::uint32_t advance = phaseStep(carrier);
    const std::uint32_t modulatorAdvance = phaseStep(carrier * layer_->modulation.ratio);
    const double fullDepth = depth_ * fullCycle / (2 * std::numbers::pi);
    auto depth = static_cast<float>(fullDepth * modulation_.left());
    modulation_.step();
    const float slope = (static_cast<float>(fullDepth * modulation_.left()) - depth) / blockFrames;

    const Wavetable& sine = Wavetable::sine();
    MonoBlock wave;
    for (float& value : wave) {
        const auto bend = static_cast<std::int64_t>(depth * sine.at(modulatorPhase_));
        value = table_->at(phase_ + static_cast<std::uint32_t>(bend));
        phase_ += advance;
        modulatorPhase_ += modulatorAdvance;
        depth += slope;
    }
    return wave;
}

MonoBlock Voice::noise() {
    MonoBlock wave;
    for (float& value : wave) {
        random_ = (random_ * 1664525U) + 1013904223U;
        value = (static_cast<float>(random_) * 0x1p-31F) - 1;
    }
    if (layer_->isWhite) return wave;

    const double middle = frequency();
    noiseBand_.apply(wave, FilterSettings::Pass::Band, middle, 1);
    // The wider the band, the more of the noise it holds.
    const double tuning = std::tan(std::numbers::pi * middle / sampleRate);
    const auto evenLoudness =
        static_cast<float>(std::sqrt((1 + (tuning * (tuning + 1))) / (2 * tuning)));
    for (float& value : wave) value *= evenLoudness;
    return wave;
}

void Voice::filter(MonoBlock& wave) {
    if (!layer_->filter) return;
    const FilterSettings& settings = *layer_->filter;
    const double cutoff = cutoff_ * pitchRatio(settings.sweep * strength_ * sweep_.left());
    sweep_.step();
    filter_.apply(wave, settings.pass, std::clamp(cutoff, lowestCutoff, highestFrequency),
                  settings.resonance);
}

} // namespace kickwell::app::sound
