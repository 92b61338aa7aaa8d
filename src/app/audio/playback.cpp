#include "app/audio/playback.hpp"

#include "app/audio/synthesiser.hpp"
#include "files/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <iostream>
#include <utility>

namespace kickwell::app::sound {

namespace {

/// SFML 2 queues three chunks, so the stream survives a stall of 90 ms.
constexpr std::size_t chunkFrames = 2048;
/// After this many silent chunks the fade has left the device, and the stream can stop unheard.
constexpr int chunksToDrain = 5;
constexpr std::size_t maxCues = 16;

/// Each place that an effect is heard from takes a clip, so there are only this many to each side.
constexpr int placesASide = 4;

MusicRequest requestFor(const SoundControls& controls, float urgency) {
    const float gain = controls.muted ? 0 : controls.musicGain;
    if (controls.state == MusicState::Stopped)
        return {controls.menuTrack, 0, controls.playsMenuMusic() ? gain : 0};
    const bool isPlaying = controls.track && controls.state == MusicState::Playing;
    return {controls.track, controls.take, isPlaying ? gain : 0, urgency, controls.intensity};
}

EffectSongs shippedEffects() {
    try {
        const shipped::File file = shipped::read("assets/sounds/effects.json");
        return readEffects(file.bytes, file.name);
    } catch (const std::exception& error) {
        std::cerr << fmt::format("{cause}\nPlaying without sound effects.\n",
                                 fmt::arg("cause", error.what()));
        return {};
    }
}

} // namespace

Playback::Playback(OpenDevice openDevice) : frames_(chunkFrames) {
    cues_.reserve(maxCues);
    thread_ = std::thread([this, open = std::move(openDevice)] {
        if (const auto device = open(sampleRate, [this] { return feed(); })) {
            effects_ = shippedEffects();
            run(*device);
        }
    });
}

Playback::~Playback() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = changed_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Playback::change(const std::function<void(SoundControls&)>& edit) {
    {
        const std::scoped_lock lock(mutex_);
        const SoundControls before = controls_;
        edit(controls_);
        if (controls_ == before) return;
        changed_ = true;
    }
    wake_.notify_one();
}

void Playback::play(const Cue& cue) {
    {
        const std::scoped_lock lock(mutex_);
        // The same effect twice at once would only be louder.
        if (cues_.size() == maxCues || std::ranges::count(cues_, cue) > 0) return;
        cues_.push_back(cue);
        changed_ = true;
    }
    wake_.notify_one();
}

void Playback::run(SoundDevice& device) {
    bool streaming = false;
    bool draining = false;
    while (true) {
        std::unique_lock lock(mutex_);
        const auto hasChanged = [this] { return changed_; };
        if (draining)
            wake_.wait_for(lock, std::chrono::milliseconds(100), hasChanged);
        else
            wake_.wait(lock, hasChanged);
        if (closing_) return;
        const SoundControls controls = controls_;
        const std::vector<Cue> cues = cues_;
        cues_.clear();
        changed_ = false;
        lock.unlock();

        const float effectsGain = controls.muted ? 0 : controls.effectsGain;
        device.setClipGain(effectsGain);
        if (effectsGain > 0)
            for (const Cue& cue : cues) playNow(device, cue);

        const bool wanted = requestFor(controls, 0).gain > 0;
        draining = streaming && !wanted && silentChunks_ < chunksToDrain;
        streaming = wanted || draining;
        device.setStreaming(streaming);
    }
}

void Playback::playNow(SoundDevice& device, const Cue& cue) {
    const EffectSong& effect = effects_[static_cast<std::size_t>(cue.effect)];
    const int transposition = effect.transposition(cue.step);
    const long place = std::lround(std::clamp(cue.pan, -1.0F, 1.0F) * placesASide);
    if (effect.duckSeconds > 0 && silentChunks_ == 0)
        duckedChunks_ = static_cast<int>(effect.duckSeconds * sampleRate / chunkFrames);
    const auto [clip, isNew] = clips_.try_emplace({cue.effect, transposition, place});
    if (isNew) {
        std::vector<std::int16_t> samples;
        const double pan = static_cast<double>(place) / placesASide;
        toSamples(renderEffect(effect.song, transposition, pan), samples);
        clip->second = device.addClip(samples);
    }
    device.playClip(clip->second);
}

SoundDevice::Samples Playback::feed() {
    std::unique_lock lock(mutex_);
    MusicRequest request = requestFor(controls_, urgency_);
    lock.unlock();

    // Only this thread counts down, so the count cannot pass 0.
    request.isDucked = duckedChunks_ > 0;
    if (request.isDucked) --duckedChunks_;
    player_.render(frames_, request);
    silentChunks_ = player_.silent() ? std::min(silentChunks_ + 1, chunksToDrain) : 0;
    toSamples(frames_, samples_);
    return samples_;
}

} // namespace kickwell::app::sound
