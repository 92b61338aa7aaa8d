#include "app/audio/shuffle.hpp"

#include <algorithm>
#include <memory>
#include <random>
#include <utility>

namespace kickwell::app::sound {
namespace {

struct Playlist {
    std::vector<Track> tracks;
    std::size_t next = 0;

    /// Passes over a track that cannot be played; null if none can.
    std::unique_ptr<MusicStream> beginNext() {
        for (std::size_t tries = 0; tries < tracks.size(); ++tries)
            if (auto stream = tracks[next++ % tracks.size()]()) return stream;
        return nullptr;
    }
};

class PlaylistStream final : public MusicStream {
public:
    explicit PlaylistStream(std::shared_ptr<Playlist> playlist)
        : playlist_(std::move(playlist)), stream_(playlist_->beginNext()) {}

    void render(std::span<StereoFrame> frames, float urgency) override {
        if (stream_ && stream_->secondsLeft() <= 0) stream_ = playlist_->beginNext();
        if (!stream_) {
            std::ranges::fill(frames, StereoFrame{});
            return;
        }
        stream_->setIntensity(intensity_);
        float gain = fade();
        stream_->render(frames, urgency);
        const float slope = (fade() - gain) / static_cast<float>(frames.size());
        for (StereoFrame& frame : frames) {
            frame = {frame.left * gain, frame.right * gain};
            gain += slope;
        }
    }

    void setIntensity(float intensity) override { intensity_ = intensity; }

private:
    [[nodiscard]] float fade() const {
        constexpr double fadeSeconds = 3;
        return static_cast<float>(std::clamp(stream_->secondsLeft() / fadeSeconds, 0.0, 1.0));
    }

    std::shared_ptr<Playlist> playlist_;
    std::unique_ptr<MusicStream> stream_;
    float intensity_ = 1;
};

} // namespace

Track shuffled(std::vector<Track> tracks, std::uint64_t seed) {
    std::ranges::shuffle(tracks, std::mt19937_64(seed));
    return [playlist = std::make_shared<Playlist>(Playlist{std::move(tracks)})] {
        return std::make_unique<PlaylistStream>(playlist);
    };
}

} // namespace kickwell::app::sound
