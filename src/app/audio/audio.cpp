#include "app/audio/audio.hpp"

#include "app/audio/sound_output.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

using sound::MusicState;
using sound::SoundControls;

/// Keeps `value` from 0 to 1, even if it is not a number.
float withinUnitRange(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

/// Squaring makes a slider's steps sound about even.
float gainForVolume(float volume) { return withinUnitRange(volume) * withinUnitRange(volume); }

} // namespace

Audio::Audio(std::unique_ptr<sound::Output> output) : output_(std::move(output)) {}

Audio::~Audio() = default;

void Audio::play(Effect effect, int step) { output_->play(effect, step); }

void Audio::setMusic(MusicSource source) {
    const auto track = std::make_shared<const sound::Track>(
        sound::readTrack(std::move(source.bytes), source.fileName));
    output_->change([&](SoundControls& controls) { controls.track = track; });
}

void Audio::startMusic() {
    output_->change([](SoundControls& controls) {
        ++controls.take;
        controls.state = MusicState::Playing;
    });
}

void Audio::pauseMusic() {
    output_->change([](SoundControls& controls) {
        if (controls.state == MusicState::Playing) controls.state = MusicState::Paused;
    });
}

void Audio::resumeMusic() {
    output_->change([](SoundControls& controls) {
        if (controls.state == MusicState::Paused) controls.state = MusicState::Playing;
    });
}

void Audio::stopMusic() {
    output_->change([](SoundControls& controls) { controls.state = MusicState::Stopped; });
}

void Audio::setUrgency(float urgency) { output_->setUrgency(withinUnitRange(urgency)); }

void Audio::setVolumes(float music, float effects) {
    output_->change([&](SoundControls& controls) {
        controls.musicGain = gainForVolume(music);
        controls.effectsGain = gainForVolume(effects);
    });
}

void Audio::setMuted(bool muted) {
    output_->change([&](SoundControls& controls) { controls.muted = muted; });
}

} // namespace kickwell::app
