#include "app/platform/sound_device.hpp"

#include "app/platform/sfml_log.hpp"

#include <SFML/Audio.hpp>

#include <list>
#include <utility>
#include <vector>

namespace kickwell::app {
namespace {

constexpr unsigned stereoChannels = 2;
constexpr std::size_t maxClipsAtOnce = 24;

#if SFML_VERSION_MAJOR >= 3
std::vector<sf::SoundChannel> stereoMap() {
    return {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight};
}
#endif

bool loadClip(sf::SoundBuffer& buffer, SoundDevice::Samples samples, unsigned rate) {
#if SFML_VERSION_MAJOR >= 3
    return buffer.loadFromSamples(samples.data(), samples.size(), stereoChannels, rate,
                                  stereoMap());
#else
    return buffer.loadFromSamples(samples.data(), samples.size(), stereoChannels, rate);
#endif
}

bool isSounding(const sf::SoundSource& source) {
    return source.getStatus() == sf::SoundSource::Status::Playing;
}

class FedStream final : public sf::SoundStream {
public:
    FedStream(unsigned rate, SoundDevice::Feed feed) : feed_(std::move(feed)) {
#if SFML_VERSION_MAJOR >= 3
        initialize(stereoChannels, rate, stereoMap());
        setSpatializationEnabled(false);
#else
        initialize(stereoChannels, rate);
#endif
    }

    // The base class would stop the stream only after `feed_` is gone.
    ~FedStream() override { sf::SoundStream::stop(); }

private:
    bool onGetData(Chunk& chunk) override {
        const SoundDevice::Samples samples = feed_();
        chunk.samples = samples.data();
        chunk.sampleCount = samples.size();
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    SoundDevice::Feed feed_;
};

class SfmlSoundDevice final : public SoundDevice {
public:
    SfmlSoundDevice(unsigned rate, Feed feed) : rate_(rate), stream_(rate, std::move(feed)) {}

    /// SFML 2 does not say whether it found a device, and a stream without one spins a core.
    [[nodiscard]] bool canPlay() const {
        const std::vector<std::int16_t> silence(std::size_t{rate_} * stereoChannels);
        sf::SoundBuffer buffer;
        if (!loadClip(buffer, silence, rate_)) return false;
        sf::Sound probe(buffer);
        probe.play();
        return isSounding(probe);
    }

    void setStreaming(bool streaming) override {
        if (streaming == streaming_) return;
        streaming_ = streaming;
        if (streaming)
            stream_.play();
        else
            stream_.stop();
    }

    [[nodiscard]] std::size_t addClip(Samples samples) override {
        auto buffer = std::make_unique<sf::SoundBuffer>();
        if (samples.empty() || !loadClip(*buffer, samples, rate_)) buffer.reset();
        clips_.push_back(std::move(buffer));
        return clips_.size() - 1;
    }

    void playClip(std::size_t clip) override {
        if (!clips_[clip]) return;
        sounds_.remove_if([](const sf::Sound& sound) { return !isSounding(sound); });
        if (sounds_.size() == maxClipsAtOnce) sounds_.pop_front();
        sf::Sound& sound = sounds_.emplace_back(*clips_[clip]);
#if SFML_VERSION_MAJOR >= 3
        sound.setSpatializationEnabled(false);
#endif
        sound.setVolume(clipPercent_);
        sound.play();
    }

    void setClipGain(float gain) override {
        if (100 * gain == clipPercent_) return;
        clipPercent_ = 100 * gain;
        for (sf::Sound& sound : sounds_) sound.setVolume(clipPercent_);
    }

private:
    unsigned rate_;
    FedStream stream_;
    bool streaming_ = false;
    std::vector<std::unique_ptr<sf::SoundBuffer>> clips_;
    std::list<sf::Sound> sounds_; ///< Oldest first.
    float clipPercent_ = 100;
};

} // namespace

std::unique_ptr<SoundDevice> SoundDevice::open(unsigned rate, Feed feed) {
    silenceSfml();
#if SFML_VERSION_MAJOR >= 3
    if (!sf::PlaybackDevice::getDefaultDevice()) return nullptr;
#endif
    auto device = std::make_unique<SfmlSoundDevice>(rate, std::move(feed));
    if (!device->canPlay()) return nullptr;
    return device;
}

} // namespace kickwell::app
