#pragma once

#include <string_view>
#include <vector>

namespace kickwell::test {

struct MonoSound {
    double rate = 44100;
    std::vector<float> samples;
};

/// Mixes a 16-bit WAV file down to one channel. The sound is taken to run to the end of the file,
/// since a recorder that is killed never writes its length. Throws std::runtime_error.
[[nodiscard]] MonoSound decodeWave(std::string_view bytes);

} // namespace kickwell::test
