#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "benchmark.hpp"
#include "files/shipped.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

namespace kickwell::bench {
namespace {

using namespace app::sound;

void measureMusic() {
    for (const std::string& path : shipped::list("assets/music", ".json")) {
        const auto song = std::make_shared<const Song>(readSong(shipped::read(path).bytes, path));
        const double length = song->length / song->stepsPerSecond;
        std::vector<StereoFrame> loop(static_cast<std::size_t>(length * sampleRate));
        const double seconds = secondsOf({[&] { Synthesiser(song).render(loop, 0); }}).front();
        float peak = 0;
        for (const StereoFrame& frame : loop)
            peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
        require(peak > 0, "audible music");
        report(path, 100 * seconds / length, "% of a core");
        report("", 20 * std::log10(peak), "dBFS at its peak");
    }
}

const Benchmark music{"music", measureMusic};

} // namespace
} // namespace kickwell::bench
