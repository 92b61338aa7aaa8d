#pragma once

#include "app/audio/music_stream.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <string>
#include <vector>

/// Measurements of rendered sound; those of pitch and edges look at the left channel.
namespace kickwell::test {

using Frames = std::vector<app::sound::StereoFrame>;
using FrameSpan = std::span<const app::sound::StereoFrame>;

inline std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(seconds * app::sound::sampleRate);
}

inline Frames renderSeconds(app::sound::MusicStream& stream, double seconds, float urgency = 0) {
    Frames frames(framesIn(seconds));
    stream.render(frames, urgency);
    return frames;
}

/// A score for one instrument, at four steps a second, or eight when urgent.
inline std::string soloScore(const std::string& instrument, const std::string& notes) {
    return R"({"tempo": 120, "urgent_tempo": 240, "instruments": {"solo": )" + instrument +
           R"(}, "patterns": {"tune": ")" + notes + R"("}, "order": [{"solo": "tune"}]})";
}

/// Infinite if any sample is not a number.
inline float peakLevel(FrameSpan frames) {
    float peak = 0;
    for (const auto& frame : frames) {
        if (std::isnan(frame.left + frame.right)) return INFINITY;
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    return peak;
}

inline double rmsDecibels(FrameSpan frames) {
    double energy = 0;
    for (const auto& [left, right] : frames) energy += (left * left) + (right * right);
    return 10 * std::log10(energy / 2 / static_cast<double>(frames.size()));
}

/// In decibels: 0 if the channels have nothing in common.
inline double sideOverMid(FrameSpan frames) {
    double side = 0;
    double mid = 0;
    for (const auto& [left, right] : frames) {
        side += (left - right) * (left - right);
        mid += (left + right) * (left + right);
    }
    return 10 * std::log10(side / mid);
}

/// The largest fourth difference. Low tones all but vanish from it, and a jump is tripled.
inline float sharpestEdge(FrameSpan frames) {
    float edge = 0;
    for (std::size_t i = 4; i < frames.size(); ++i) {
        const float outer = frames[i].left + frames[i - 4].left;
        const float inner = frames[i - 1].left + frames[i - 3].left;
        edge = std::max(edge, std::abs(outer - (4 * inner) + (6 * frames[i - 2].left)));
    }
    return edge;
}

/// The amplitude at one frequency, through a window that leaks very little.
inline double amplitudeAt(FrameSpan frames, double frequency) {
    using std::numbers::pi;
    const auto count = static_cast<double>(frames.size());
    std::complex<double> sum;
    double index = 0;
    for (const auto& frame : frames) {
        const double weight = std::pow(std::sin(pi * index / count), 4);
        sum += weight * frame.left *
               std::polar(1.0, 2 * pi * frequency * index / app::sound::sampleRate);
        ++index;
    }
    return std::abs(sum) / count * 16 / 3;
}

/// The frames at which sound follows 20 ms of silence.
inline std::vector<std::size_t> onsets(FrameSpan frames) {
    std::vector<std::size_t> found;
    std::size_t quietUntil = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (std::abs(frames[i].left) < 0.001F) continue;
        if (i >= quietUntil) found.push_back(i);
        quietUntil = i + framesIn(0.02);
    }
    return found;
}

} // namespace kickwell::test
