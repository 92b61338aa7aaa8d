#include "app/audio/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace kickwell::app::sound {

namespace {

constexpr double tempoGlideSeconds = 2;

// Layers come in quickly, to answer good play, and leave slowly.
constexpr double intensityRiseSeconds = 3;
constexpr double intensityFallSeconds = 16;
/// A layer fades in over this much intensity, below where it enters.
constexpr float entryWidth = 0.08F;

/// Like a compressor keyed to a bass drum: down at once on each beat, and back by its second half.
double dipAt(double beats) {
    constexpr double fall = 0.03;
    constexpr double recovery = 0.6;
    const double phase = beats - std::floor(beats);
    const double left = std::max(1 - ((phase - fall) / recovery), 0.0);
    return phase < fall ? phase / fall : left * left;
}

bool usesReverb(const Instrument& instrument) {
    return std::ranges::any_of(instrument.layers,
                               [](const Layer& layer) { return layer.reverb > 0; });
}

/// The same whenever a note is played at this step, and unrelated for each layer.
std::uint32_t noiseSeed(const Note& note, std::size_t layer) {
    auto seed = static_cast<std::uint64_t>(note.start * 64) + (std::uint64_t{layer} << 40U) +
                (std::uint64_t{note.instrument} << 48U);
    for (int round = 0; round < 2; ++round) seed = (seed ^ (seed >> 31U)) * 0x9e3779b97f4a7c15U;
    return static_cast<std::uint32_t>(seed >> 32U);
}

bool isAudible(const StereoFrame& frame) {
    constexpr float threshold = 0.0005F;
    return std::max(std::abs(frame.left), std::abs(frame.right)) > threshold;
}

void fadeOutEnd(std::vector<StereoFrame>& frames) {
    const std::size_t length = std::min<std::size_t>(frames.size(), sampleRate / 200);
    for (std::size_t i = 0; i < length; ++i) {
        StereoFrame& frame = frames[frames.size() - 1 - i];
        const float gain = static_cast<float>(i) / static_cast<float>(length);
        frame = {frame.left * gain, frame.right * gain};
    }
}

} // namespace

Synthesiser::Synthesiser(std::shared_ptr<const Song> song, int transposition)
    : song_(std::move(song)), transposition_(transposition), echo_(song_->echo),
      firstOfLoop_(std::ranges::lower_bound(song_->notes, song_->introLength, {}, &Note::start) -
                   song_->notes.begin()) {
    voices_.reserve(maxVoices);
    if (std::ranges::any_of(song_->instruments, usesReverb)) reverb_.emplace(song_->reverb);
}

void Synthesiser::render(std::span<StereoFrame> frames, float urgency) {
    for (StereoFrame& frame : frames) {
        if (blockUsed_ == blockFrames) {
            block_ = limiter_.pass(mixBlock(urgency));
            blockUsed_ = 0;
        }
        frame = block_[blockUsed_++];
    }
}

void Synthesiser::setIntensity(float intensity) {
    wantedIntensity_ = intensity;
    if (position_ == 0) intensity_ = intensity;
}

double Synthesiser::secondsLeft() const {
    return (song_->length - position_) / song_->stepsPerSecond;
}

bool Synthesiser::finished() const { return nextNote_ == song_->notes.size() && voices_.empty(); }

StereoBlock Synthesiser::mixBlock(float urgency) {
    startDueNotes();
    Block mix;
    const Beat beat{position_, dipAt(position_ / song_->stepsPerBeat)};
    for (Voice& voice : voices_) voice.addTo(mix, beat);
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    echo_.apply(mix);
    if (reverb_) reverb_->apply(mix);
    const float gain = song_->gain;
    for (StereoFrame& frame : mix.frames) frame = {frame.left * gain, frame.right * gain};

    constexpr double glide = blockSeconds / tempoGlideSeconds;
    urgency_ += std::clamp(urgency - urgency_, -glide, glide);
    intensity_ += std::clamp(wantedIntensity_ - intensity_,
                             static_cast<float>(-blockSeconds / intensityFallSeconds),
                             static_cast<float>(blockSeconds / intensityRiseSeconds));
    position_ +=
        blockSeconds * std::lerp(song_->stepsPerSecond, song_->urgentStepsPerSecond, urgency_);
    return mix.frames;
}

void Synthesiser::startDueNotes() {
    while (nextNote_ < song_->notes.size()) {
        Note note = song_->notes[nextNote_];
        note.start += loopStart_;
        if (note.start > position_) return;
        start(note);
        if (++nextNote_ == song_->notes.size() && song_->loops) {
            nextNote_ = firstOfLoop_;
            loopStart_ += song_->length - song_->introLength;
        }
    }
}

void Synthesiser::start(Note note) {
    const Instrument& instrument = song_->instruments[note.instrument];
    const float presence = std::min(1 + ((intensity_ - instrument.enters) / entryWidth), 1.0F);
    if (presence <= 0 || voices_.size() + instrument.layers.size() > maxVoices) return;
    note.pitch += transposition_;
    note.strength *= presence;
    for (std::size_t layer = 0; layer < instrument.layers.size(); ++layer)
        voices_.emplace_back(instrument.layers[layer], note, tables_, noiseSeed(note, layer));
}

std::vector<StereoFrame> renderEffect(Song song, int transposition, double pan) {
    for (Instrument& instrument : song.instruments)
        for (Layer& layer : instrument.layers) layer.pan = std::clamp(layer.pan + pan, -1.0, 1.0);
    // Once the notes are over, a stretch of silence as long as the echo's delay is the end.
    const auto stretch = static_cast<std::size_t>(song.echo.delay * sampleRate) + 1;
    Synthesiser synthesiser(std::make_shared<const Song>(std::move(song)), transposition);
    constexpr auto longest = static_cast<std::size_t>(maxEffectSeconds) * sampleRate;
    std::vector<StereoFrame> frames;
    while (frames.size() < longest) {
        const bool notesOver = synthesiser.finished();
        frames.resize(frames.size() + stretch);
        const auto added = std::span(frames).last(stretch);
        synthesiser.render(added, 0);
        if (notesOver && std::ranges::none_of(added, isAudible)) break;
    }
    frames.resize(std::min(frames.size(), longest));
    frames.erase(std::find_if(frames.rbegin(), frames.rend(), isAudible).base(), frames.end());
    fadeOutEnd(frames);
    return frames;
}

} // namespace kickwell::app::sound
