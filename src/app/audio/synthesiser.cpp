#include "app/audio/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kickwell::app::sound {

namespace {

constexpr double tempoGlideSeconds = 2;

/// Leaves ordinary levels alone, and rounds off what would clip.
float softLimit(float value) {
    constexpr float knee = 0.7F;
    constexpr float room = 0.25F;
    const float excess = std::abs(value) - knee;
    return excess <= 0 ? value : std::copysign(knee + (room * std::tanh(excess / room)), value);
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
    : song_(std::move(song)), transposition_(transposition), echo_(song_->echo) {
    voices_.reserve(maxVoices);
}

void Synthesiser::render(std::span<StereoFrame> frames, float urgency) {
    for (StereoFrame& frame : frames) {
        if (blockUsed_ == blockFrames) renderBlock(urgency);
        const StereoFrame& mixed = block_.frames[blockUsed_++];
        frame = {softLimit(mixed.left), softLimit(mixed.right)};
    }
}

bool Synthesiser::finished() const { return nextNote_ == song_->notes.size() && voices_.empty(); }

void Synthesiser::renderBlock(float urgency) {
    startDueNotes();
    block_ = {};
    blockUsed_ = 0;
    for (Voice& voice : voices_) voice.addTo(block_, position_);
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    echo_.apply(block_);

    constexpr double glide = blockSeconds / tempoGlideSeconds;
    urgency_ += std::clamp(urgency - urgency_, -glide, glide);
    position_ +=
        blockSeconds * std::lerp(song_->stepsPerSecond, song_->urgentStepsPerSecond, urgency_);
}

void Synthesiser::startDueNotes() {
    while (nextNote_ < song_->notes.size()) {
        Note note = song_->notes[nextNote_];
        note.start += loopStart_;
        note.pitch += transposition_;
        if (note.start > position_) return;

        const Instrument& instrument = song_->instruments[note.instrument];
        if (voices_.size() + instrument.size() <= maxVoices)
            for (const Layer& layer : instrument) voices_.emplace_back(layer, note, tables_);
        if (++nextNote_ == song_->notes.size() && song_->loops) {
            nextNote_ = 0;
            loopStart_ += song_->length;
        }
    }
}

std::vector<StereoFrame> renderEffect(const Song& song, int transposition) {
    Synthesiser synthesiser(std::make_shared<const Song>(song), transposition);
    // Once the notes are over, a stretch of silence as long as the echo's delay is the end.
    const auto stretch = static_cast<std::size_t>(song.echo.delay * sampleRate) + 1;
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
