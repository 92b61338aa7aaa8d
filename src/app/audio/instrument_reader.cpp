#include "app/audio/instrument_reader.hpp"

#include "base/text.hpp"
#include "files/shipped.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace kickwell::app::sound {

namespace {

constexpr std::size_t maxLayers = 4;
constexpr int maxHarmonics = 32;
/// A filter needs something to take away.
constexpr int filteredHarmonics = 96;
constexpr double maxEnvelopeSeconds = 10;

enum class WaveShape : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Noise, White };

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

void readWave(const json::Field& wave, Layer& layer) {
    if (wave.value().isArray()) {
        for (const json::Field& item : wave.items(1, maxHarmonics))
            item.read(layer.harmonics.emplace_back(), -1, 1);
        return;
    }
    WaveShape shape = WaveShape::Sine;
    wave.read(shape, {{"sine", WaveShape::Sine},
                      {"triangle", WaveShape::Triangle},
                      {"square", WaveShape::Square},
                      {"pulse", WaveShape::Pulse},
                      {"saw", WaveShape::Saw},
                      {"noise", WaveShape::Noise},
                      {"white", WaveShape::White}});
    layer.isWhite = shape == WaveShape::White;
    if (layer.isWhite || shape == WaveShape::Noise) return;
    int count = layer.filter ? filteredHarmonics : maxHarmonics;
    if (shape == WaveShape::Sine) count = 1;
    // Tapering the series takes the buzz off the shape's corners.
    for (int number = 1; number <= count; ++number)
        layer.harmonics.push_back(
            static_cast<float>(harmonicStrength(shape, number) * (count + 1 - number) / count));
}

FilterSettings readFilter(json::Object& keys) {
    using enum FilterSettings::Pass;
    FilterSettings filter;
    keys["pass"].read(filter.pass, {{"low", Low}, {"band", Band}, {"high", High}});
    keys["cutoff"].read(filter.cutoff, 20, 18000);
    keys["resonance"].read(filter.resonance, 0.5, 12);
    keys["follow"].read(filter.follow, 0, 1);
    keys["sweep"].read(filter.sweep, -96, 96);
    readSeconds(keys["sweep_time"], filter.sweepTime, maxEnvelopeSeconds);
    return filter;
}

void readLayerKeys(json::Object& keys, Layer& layer) {
    keys["filter"].object([&](json::Object& filter) { layer.filter = readFilter(filter); });
    readWave(keys["wave"], layer);
    keys["fm"].object([&](json::Object& fm) {
        fm["ratio"].read(layer.modulation.ratio, 0.125, 16);
        fm["depth"].required().read(layer.modulation.depth, 0, 20);
        readSeconds(fm["decay"], layer.modulation.decay, maxEnvelopeSeconds);
    });
    layer.frequency = keys["frequency"].number(20, 18000);
    keys["ratio"].read(layer.ratio, 0.125, 16);
    keys["volume"].read(layer.volume, 0, 1);
    keys["pan"].read(layer.pan, -1, 1);
    readSeconds(keys["delay"], layer.delay, 1);
    readSeconds(keys["attack"], layer.attack, maxEnvelopeSeconds);
    readSeconds(keys["decay"], layer.decay, maxEnvelopeSeconds);
    keys["sustain"].read(layer.sustain, 0, 1);
    readSeconds(keys["release"], layer.release, maxEnvelopeSeconds);
    keys["legato"].read(layer.legato, 0.05, 1);
    keys["vibrato"].read(layer.vibrato, 0, 2);
    keys["slide"].read(layer.slide, -48, 48);
    readSeconds(keys["slide_time"], layer.slideTime, maxEnvelopeSeconds);
    keys["echo"].read(layer.echo, 0, 1);
    keys["reverb"].read(layer.reverb, 0, 1);
}

/// A layer with `detune` becomes two, one on each side, which together are as loud.
void addLayer(std::vector<Layer>& layers, const json::Field& field) {
    constexpr double apart = 0.85;
    Layer layer;
    std::optional<double> cents;
    field.object([&](json::Object& keys) {
        readLayerKeys(keys, layer);
        cents = keys["detune"].number(0, 100);
    });
    if (!cents) {
        layers.push_back(std::move(layer));
        return;
    }
    for (const double side : {-1.0, 1.0}) {
        Layer& half = layers.emplace_back(layer);
        half.ratio *= std::exp2(side * *cents / 1200);
        half.pan = std::clamp(layer.pan + (side * apart), -1.0, 1.0);
        half.volume /= std::numbers::sqrt2;
    }
}

std::vector<Layer> readLayers(const json::Field& field) {
    std::vector<Layer> layers;
    if (field.value().isArray())
        for (const json::Field& item : field.items(1, maxLayers)) addLayer(layers, item);
    else
        addLayer(layers, field);
    return layers;
}

struct StockInstruments {
    std::vector<std::string> names;
    std::vector<std::vector<Layer>> layers;
};

/// Throws `json::Error`.
StockInstruments readStockInstruments() {
    const shipped::File file = shipped::read("assets/sounds/instruments.json");
    const json::Value document = json::parse(file.bytes, file.name, soundFileLimits);
    json::Diagnostics diagnostics;
    StockInstruments stock;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        for (const json::Field& field : root["instruments"].required().members()) {
            stock.names.push_back(field.key());
            stock.layers.push_back(readLayers(field));
        }
    });
    diagnostics.throwIfErrors();
    return stock;
}

std::vector<Layer> usedLayers(const json::Field& use) {
    if (!use.value().isString()) return readLayers(use);
    static const StockInstruments stock = readStockInstruments();
    const auto index = use.choice(stock.names, "stock instrument");
    return index ? stock.layers[*index] : std::vector<Layer>{};
}

} // namespace

Instrument readInstrument(const json::Field& field) {
    if (field.value().find("use") == nullptr) return {readLayers(field)};
    Instrument instrument;
    field.object([&](json::Object& keys) {
        instrument.layers = usedLayers(keys["use"].required());
        keys["enters"].read(instrument.enters, 0, 1);
        const double gain = keys["gain"].number(0, 4).value_or(1);
        const double pan = keys["pan"].number(-1, 1).value_or(0);
        const double pump = keys["pump"].number(0, 0.9).value_or(0);
        const auto echo = keys["echo"].number(0, 1);
        const auto reverb = keys["reverb"].number(0, 1);
        for (Layer& layer : instrument.layers) {
            layer.volume *= gain;
            layer.pan = std::clamp(layer.pan + pan, -1.0, 1.0);
            layer.pump = pump;
            layer.echo = echo.value_or(layer.echo);
            layer.reverb = reverb.value_or(layer.reverb);
        }
    });
    return instrument;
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

} // namespace kickwell::app::sound
