#pragma once

#include "app/audio/echo.hpp"
#include "app/audio/limiter.hpp"
#include "app/audio/music_stream.hpp"
#include "app/audio/reverb.hpp"
#include "app/audio/song.hpp"
#include "app/audio/voice.hpp"
#include "app/audio/wavetable.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace kickwell::app::sound {

/// A note that finds this many layers sounding is left out, which bounds the work for any song.
inline constexpr std::size_t maxVoices = 96;
inline constexpr int maxEffectSeconds = 5;

/// Plays a song. Notes and echoes ring on across the end of a loop, so there is no seam.
class Synthesiser final : public MusicStream {
public:
    explicit Synthesiser(std::shared_ptr<const Song> song, int transposition = 0);

    void render(std::span<StereoFrame> frames, float urgency) override;
    void setIntensity(float intensity) override;
    [[nodiscard]] double secondsLeft() const override;

    /// Whether a song that does not loop has let its last note die away.
    [[nodiscard]] bool finished() const;

private:
    [[nodiscard]] StereoBlock mixBlock(float urgency);
    void startDueNotes();
    void start(Note note);

    std::shared_ptr<const Song> song_;
    int transposition_;
    Wavetables tables_;
    std::vector<Voice> voices_;
    Echo echo_;
    std::optional<Reverb> reverb_; ///< Only if a layer uses it.
    Limiter limiter_;
    StereoBlock block_{};
    std::size_t blockUsed_ = blockFrames;
    double urgency_ = 0;
    float intensity_ = 1;
    float wantedIntensity_ = 1;
    double position_ = 0; ///< Steps since the very beginning.
    double loopStart_ = 0;
    std::size_t firstOfLoop_;
    std::size_t nextNote_ = 0;
};

/// The whole of an effect, up to where its echo can no longer be heard. `pan` moves all its layers.
[[nodiscard]] std::vector<StereoFrame> renderEffect(Song song, int transposition, double pan = 0);

} // namespace kickwell::app::sound
