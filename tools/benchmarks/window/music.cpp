#include "app/audio/filter.hpp"
#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "benchmark.hpp"
#include "files/shipped.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kickwell::bench {
namespace {

using namespace app::sound;

void reportLevels(std::span<const StereoFrame> frames) {
    const auto count = static_cast<double>(frames.size());
    double mid = 0;
    double side = 0;
    double highs = 0;
    float peak = 0;
    std::array<Filter, 2> butterworth;
    for (; frames.size() >= blockFrames; frames = frames.subspan(blockFrames)) {
        MonoBlock wave;
        for (std::size_t i = 0; i < blockFrames; ++i) {
            const auto [left, right] = frames[i];
            wave[i] = (left + right) / 2;
            mid += wave[i] * wave[i];
            side += (left - right) * (left - right) / 4;
            peak = std::max({peak, std::abs(left), std::abs(right)});
        }
        butterworth[0].apply(wave, FilterSettings::Pass::High, 6000, 0.541);
        butterworth[1].apply(wave, FilterSettings::Pass::High, 6000, 1.307);
        for (const float value : wave) highs += value * value;
    }
    require(peak > 0, "audible music");
    report("", 10 * std::log10((mid + side) / count), "dBFS RMS");
    report("", 20 * std::log10(peak), "dBFS at its peak");
    report("", 10 * std::log10(highs / mid), "dB above 6 kHz");
    report("", 10 * std::log10(side / mid), "dB in the side channel");
}

void measureMusic() {
    for (const std::string& path : shipped::list("assets/music", ".json")) {
        const auto song = std::make_shared<const Song>(readSong(shipped::read(path).bytes, path));
        const double length = song->length / song->stepsPerSecond;
        std::vector<StereoFrame> whole(static_cast<std::size_t>(length * sampleRate));
        const double seconds = secondsOf({[&] { Synthesiser(song).render(whole, 0); }}).front();
        report(path, 100 * seconds / length, "% of a core");
        reportLevels(whole);
    }
}

const Benchmark music{"music", measureMusic};

} // namespace
} // namespace kickwell::bench
