#include "melody/listener.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace kickwell::test {
namespace {

/// The pitches listened for, in semitones: G#4 to A#5, one more than the strain at each end.
enum Pitch : std::uint8_t { A4 = 1, B4 = 3, C5 = 4, D5 = 6, E5 = 8, F5 = 9, G5 = 11, A5 = 13 };
constexpr std::size_t pitchCount = A5 + 2;

struct StrainNote {
    Pitch pitch;
    double eighths;
};

/// Written out here, not read from the score under test. A repeated note is joined to the first.
constexpr auto strain = std::to_array<StrainNote>(
    {{E5, 2}, {B4, 1}, {C5, 1}, {D5, 2}, {C5, 1}, {B4, 1}, {A4, 3}, {C5, 1}, {E5, 2},
     {D5, 1}, {C5, 1}, {B4, 3}, {C5, 1}, {D5, 2}, {E5, 2}, {C5, 2}, {A4, 6}, {D5, 3},
     {F5, 1}, {A5, 2}, {G5, 1}, {F5, 1}, {E5, 3}, {C5, 1}, {E5, 2}, {D5, 1}, {C5, 1},
     {B4, 3}, {C5, 1}, {D5, 2}, {E5, 2}, {C5, 2}, {A4, 6}});
static_assert(strain.size() == strainPitchCount);

/// Time is counted in moments of 10 ms.
constexpr double momentsPerSecond = 100;
constexpr double shortestEighth = 13;
constexpr double longestEighth = 32;
constexpr double timingSlack = 7;

using Spectrum = std::array<double, pitchCount>;

/// Averages down to about 5 kHz, which is plenty for these pitches.
MonoSound thinned(const MonoSound& sound) {
    const auto factor = static_cast<std::size_t>(sound.rate / 5000);
    MonoSound thin{sound.rate / static_cast<double>(factor),
                   std::vector<float>(sound.samples.size() / factor)};
    for (std::size_t i = 0; i < thin.samples.size() * factor; ++i)
        thin.samples[i / factor] += sound.samples[i] / static_cast<float>(factor);
    return thin;
}

/// Goertzel's algorithm.
double amplitudeAt(std::span<const double> samples, double cyclesPerSample) {
    const double coefficient = 2 * std::cos(2 * std::numbers::pi * cyclesPerSample);
    double last = 0;
    double before = 0;
    for (const double sample : samples) {
        const double next = sample + (coefficient * last) - before;
        before = last;
        last = next;
    }
    const double power = (last * last) + (before * before) - (coefficient * last * before);
    return 4 * std::sqrt(std::abs(power)) / static_cast<double>(samples.size());
}

std::vector<Spectrum> spectrogram(const MonoSound& sound) {
    std::vector<double> window(static_cast<std::size_t>(sound.rate / 10));
    const auto hop = static_cast<std::size_t>(sound.rate / momentsPerSecond);
    const double turn = std::numbers::pi / static_cast<double>(window.size());
    std::vector<Spectrum> spectra;
    for (std::size_t at = 0; at + window.size() <= sound.samples.size(); at += hop) {
        for (std::size_t i = 0; i < window.size(); ++i)
            window[i] =
                sound.samples[at + i] * std::pow(std::sin(turn * static_cast<double>(i)), 2);
        Spectrum& spectrum = spectra.emplace_back();
        for (std::size_t pitch = 0; pitch < pitchCount; ++pitch) {
            const double frequency = 440 * std::exp2((static_cast<double>(pitch) - 1) / 12);
            spectrum[pitch] = amplitudeAt(window, frequency / sound.rate);
        }
    }
    return spectra;
}

double median(std::vector<double> values) {
    const auto middle = values.begin() + (std::ssize(values) / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Whether a note begins: its pitch grows, and then for 50 ms stands out from the other pitches and
/// is about as loud as the leading voice is over the next second. A loud effect cannot mask it.
bool begins(const std::vector<Spectrum>& spectra, std::size_t moment, Pitch pitch) {
    constexpr std::size_t held = 5;
    constexpr std::size_t lookBack = 8;
    constexpr double quietest = 0.002;
    if (moment + held > spectra.size()) return false;
    if (moment >= lookBack && spectra[moment][pitch] < 1.4 * spectra[moment - lookBack][pitch])
        return false;

    const auto ahead = std::span(spectra).subspan(moment);
    std::vector<double> loudest;
    for (const Spectrum& spectrum : ahead.first(std::min<std::size_t>(ahead.size(), 100)))
        loudest.push_back(std::ranges::max(spectrum));
    const double threshold = std::max(quietest, 0.55 * median(loudest));
    return std::ranges::all_of(ahead.first(held), [&](const Spectrum& spectrum) {
        const double background = median({spectrum.begin(), spectrum.end()});
        return spectrum[pitch] >
               std::max({threshold, 3 * background, spectrum[pitch - 1], spectrum[pitch + 1]});
    });
}

} // namespace

std::size_t pitchesHeardInOrder(const MonoSound& sound) {
    const std::vector<Spectrum> spectra = spectrogram(thinned(sound));
    std::vector<bool> due(spectra.size(), true); // When the next note may begin.
    std::size_t heard = 0;
    for (const StrainNote& note : strain) {
        const auto soonest =
            static_cast<std::size_t>((note.eighths * shortestEighth) - timingSlack);
        const auto latest = static_cast<std::size_t>((note.eighths * longestEighth) + timingSlack);
        std::vector<bool> nextDue(spectra.size() + latest);
        bool found = false;
        for (std::size_t moment = 0; moment < spectra.size(); ++moment) {
            if (!due[moment] || !begins(spectra, moment, note.pitch)) continue;
            found = true;
            for (std::size_t wait = soonest; wait <= latest; ++wait) nextDue[moment + wait] = true;
        }
        if (!found) break;
        due = nextDue;
        ++heard;
    }
    return heard;
}

} // namespace kickwell::test
