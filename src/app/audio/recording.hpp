#pragma once

#include "app/audio/music_stream.hpp"
#include "app/platform/sound_file.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace kickwell::app::sound {

/// Loops a mono or stereo sound file, converted to our sample rate. It keeps its own tempo.
class Recording final : public MusicStream {
public:
    explicit Recording(std::unique_ptr<SoundFile> file);

    void render(std::span<StereoFrame> frames, float urgency) override;

private:
    static constexpr std::size_t taps = 24;
    static constexpr std::size_t phases = 512;

    [[nodiscard]] StereoFrame nextInput();

    std::unique_ptr<SoundFile> file_;
    std::size_t channels_;
    double inputPerOutput_;
    /// A windowed sinc for each position between two input frames.
    std::vector<std::array<float, taps>> kernels_;
    std::array<StereoFrame, taps> recent_{};
    double between_ = 0;
    std::array<std::int16_t, 4096> decoded_{};
    std::size_t decodedCount_ = 0;
    std::size_t decodedUsed_ = 0;
    bool exhausted_ = false;
};

} // namespace kickwell::app::sound
