#include "app/audio/ensemble.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <tuple>

namespace kickwell::app::sound {

namespace {

constexpr std::size_t maxInstruments = 32;
constexpr std::size_t maxLayers = 4;
constexpr int maxHarmonics = 32;
constexpr double maxEnvelopeSeconds = 10;

enum class WaveShape : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Noise };

/// A term of the shape's Fourier series.
double harmonicStrength(WaveShape shape, int number) {
    const double angle = std::numbers::pi * number;
    switch (shape) {
    case WaveShape::Triangle: return std::sin(angle / 2) / (number * number);
    case WaveShape::Square: return static_cast<double>(number % 2) / number;
    case WaveShape::Pulse: return std::sin(angle / 4) / number;
    case WaveShape::Saw: return 1.0 / number;
    default: return number == 1 ? 1 : 0;
    }
}

std::vector<float> readHarmonics(const json::Field& wave) {
    std::vector<float> harmonics;
    if (wave.value().isArray()) {
        for (const json::Field& item : wave.items(1, maxHarmonics))
            item.read(harmonics.emplace_back(), -1, 1);
        return harmonics;
    }
    WaveShape shape = WaveShape::Sine;
    wave.read(shape, {{"sine", WaveShape::Sine},
                      {"triangle", WaveShape::Triangle},
                      {"square", WaveShape::Square},
                      {"pulse", WaveShape::Pulse},
                      {"saw", WaveShape::Saw},
                      {"noise", WaveShape::Noise}});
    // Tapering the series takes the buzz off the shape's corners.
    for (int number = 1; shape != WaveShape::Noise && number <= maxHarmonics; ++number)
        harmonics.push_back(static_cast<float>(harmonicStrength(shape, number) *
                                               (maxHarmonics + 1 - number) / maxHarmonics));
    return harmonics;
}

Layer readLayer(const json::Field& field) {
    Layer layer;
    field.object([&](json::Object& keys) {
        layer.harmonics = readHarmonics(keys["wave"]);
        keys["ratio"].read(layer.ratio, 0.125, 16);
        keys["volume"].read(layer.volume, 0, 1);
        keys["pan"].read(layer.pan, -1, 1);
        readSeconds(keys["attack"], layer.attack, maxEnvelopeSeconds);
        readSeconds(keys["decay"], layer.decay, maxEnvelopeSeconds);
        keys["sustain"].read(layer.sustain, 0, 1);
        readSeconds(keys["release"], layer.release, maxEnvelopeSeconds);
        keys["legato"].read(layer.legato, 0.05, 1);
        keys["vibrato"].read(layer.vibrato, 0, 2);
        keys["slide"].read(layer.slide, -48, 48);
        readSeconds(keys["slide_time"], layer.slideTime, maxEnvelopeSeconds);
        keys["echo"].read(layer.echo, 0, 1);
    });
    return layer;
}

Instrument readInstrument(const json::Field& field) {
    if (!field.value().isArray()) return {readLayer(field)};
    Instrument layers;
    for (const json::Field& item : field.items(1, maxLayers)) layers.push_back(readLayer(item));
    return layers;
}

} // namespace

Ensemble::Ensemble(json::Object& root) {
    for (const json::Field& field : root["instruments"].required().members(maxInstruments)) {
        names_.push_back(field.key());
        song_.instruments.push_back(readInstrument(field));
    }
    root["echo"].object([&](json::Object& echo) {
        readSeconds(echo["delay"], song_.echo.delay, 1);
        echo["feedback"].read(song_.echo.feedback, 0, 0.8);
    });
}

bool Ensemble::addPart(Song& song, const json::Field& part, const Pattern& pattern,
                       double start) const {
    const auto instrument = findName(names_, part.key(), part, "instrument");
    if (!instrument) return false;
    if (song.notes.size() + pattern.notes.size() > maxNotes) {
        part.error(fmt::format("this part passes the limit of {limit} notes in all",
                               fmt::arg("limit", maxNotes)));
        return false;
    }
    for (Note note : pattern.notes) {
        note.start += start;
        note.instrument = *instrument;
        song.notes.push_back(note);
    }
    return true;
}

std::optional<std::size_t> findName(const std::vector<std::string>& names, std::string_view name,
                                    const json::Field& field, const std::string& kind) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    field.error(unknownName(kind, name, names));
    return std::nullopt;
}

void readSeconds(const json::Field& field, double& seconds, double maxSeconds) {
    const auto duration = field.duration(1000 * maxSeconds);
    if (!duration) return;
    if (duration->milliseconds() < 1)
        field.expected("at least \"1ms\"");
    else
        seconds = duration->milliseconds() / 1000;
}

void sortNotes(Song& song) {
    std::ranges::sort(song.notes, {}, [](const Note& note) {
        return std::tuple(note.start, note.instrument, note.pitch);
    });
}

} // namespace kickwell::app::sound
