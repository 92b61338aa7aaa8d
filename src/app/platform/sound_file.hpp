#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace kickwell::app {

/// Decodes an Ogg Vorbis file held in memory, a little at a time. It needs no audio device.
class SoundFile {
public:
    /// Null if `bytes` cannot be decoded.
    [[nodiscard]] static std::unique_ptr<SoundFile> open(std::shared_ptr<const std::string> bytes);

    virtual ~SoundFile() = default;

    [[nodiscard]] virtual unsigned channels() const = 0;
    [[nodiscard]] virtual unsigned sampleRate() const = 0;
    [[nodiscard]] virtual double seconds() const = 0;

    /// Reads interleaved samples and returns how many: 0 at the end.
    [[nodiscard]] virtual std::size_t read(std::span<std::int16_t> samples) = 0;
    virtual void rewind() = 0;
};

} // namespace kickwell::app
