#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace kickwell::app {

/// Plays 16-bit stereo: one stream, and short clips over it. Any call may block for some
/// milliseconds, and all must come from one thread.
class SoundDevice {
public:
    using Samples = std::span<const std::int16_t>;
    /// Gives the stream's next samples, on a thread of the device's. SFML 2 stalls for good on
    /// fewer than 1,024 frames at a time.
    using Feed = std::function<Samples()>;

    /// Null if there is no audio device.
    [[nodiscard]] static std::unique_ptr<SoundDevice> open(unsigned rate, Feed feed);

    virtual ~SoundDevice() = default;

    /// A stream that is off costs nothing. Turning it off drops what is queued.
    virtual void setStreaming(bool streaming) = 0;

    /// Keeps a copy of `samples`, and returns the number by which to play it.
    [[nodiscard]] virtual std::size_t addClip(Samples samples) = 0;
    virtual void playClip(std::size_t clip) = 0;
    /// From 0 to 1, also for the clips that are playing.
    virtual void setClipGain(float gain) = 0;
};

} // namespace kickwell::app
