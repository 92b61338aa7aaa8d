#include "melody/wave_file.hpp"

#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace kickwell::test {
namespace {

std::size_t littleEndian(std::string_view bytes, std::size_t at, std::size_t count) {
    if (at + count > bytes.size()) throw std::runtime_error("the WAV header is cut short");
    std::size_t value = 0;
    for (std::size_t i = 0; i < count; ++i)
        value |= std::size_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
    return value;
}

/// Everything from the contents of the chunk called `name` on.
std::string_view findChunk(std::string_view bytes, std::string_view name) {
    for (std::size_t at = 12; at + 8 <= bytes.size(); at += 8 + littleEndian(bytes, at + 4, 4))
        if (bytes.substr(at, 4) == name) return bytes.substr(at + 8);
    throw std::runtime_error("the WAV header is cut short");
}

} // namespace

MonoSound decodeWave(std::string_view bytes) {
    if (!bytes.starts_with("RIFF")) throw std::runtime_error("this is not a WAV file");
    const std::string_view format = findChunk(bytes, "fmt ");
    const std::size_t channels = littleEndian(format, 2, 2);
    MonoSound sound{static_cast<double>(littleEndian(format, 4, 4)), {}};
    if (littleEndian(format, 14, 2) != 16 || channels == 0 || sound.rate < 8000)
        throw std::runtime_error("expected 16-bit samples, at 8000 a second or more");

    const std::string_view data = findChunk(bytes, "data");
    sound.samples.resize(data.size() / 2 / channels);
    for (std::size_t i = 0; i < sound.samples.size() * channels; ++i) {
        const auto sample = static_cast<std::int16_t>(littleEndian(data, 2 * i, 2));
        sound.samples[i / channels] +=
            static_cast<float>(sample) / 32768 / static_cast<float>(channels);
    }
    return sound;
}

} // namespace kickwell::test
