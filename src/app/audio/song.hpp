#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Times are in seconds unless they say otherwise; docs/sound.md explains each field.
namespace kickwell::app::sound {

struct FilterSettings {
    enum class Pass : std::uint8_t { Low, Band, High };

    Pass pass = Pass::Low;
    double cutoff = 1000; ///< Hertz, for A4.
    double resonance = 0.7;
    double follow = 0;
    double sweep = 0; ///< Semitones away from the cutoff at which it starts.
    double sweepTime = 0.5;
};

/// A sine wave that bends the layer's phase, as in FM synthesis.
struct Modulation {
    double ratio = 1;
    double depth = 0; ///< Radians.
    double decay = 1;
};

/// One oscillator, its filter and its envelope.
struct Layer {
    std::vector<float> harmonics; ///< Strengths from the fundamental up; none means noise.
    bool isWhite = false;         ///< Otherwise noise is a band around the note.
    std::optional<double> frequency;
    double ratio = 1;
    double volume = 0.1;
    double pan = 0;
    double delay = 0;
    double attack = 0.005;
    double decay = 1;
    double sustain = 0;
    double release = 0.1;
    double legato = 0.9;
    double vibrato = 0; ///< Semitones.
    double slide = 0;   ///< Semitones away from the note at which it starts.
    double slideTime = 0.1;
    std::optional<FilterSettings> filter;
    Modulation modulation;
    double pump = 0;
    double echo = 0;
    double reverb = 0;
};

struct Instrument {
    std::vector<Layer> layers; ///< They sound together for each note.
    float enters = 0;          ///< The intensity from which it plays in full.
};

/// Times are in steps, whose length depends on the tempo.
struct Note {
    double start = 0;
    double length = 1;
    int pitch = 69; ///< As in MIDI: 69 is A4, 440 Hz.
    float strength = 1;
    std::size_t instrument = 0;
};

struct EchoSettings {
    double delay = 0.25;
    double feedback = 0.3;
};

struct ReverbSettings {
    double decay = 1.8;
    double cutoff = 6000; ///< Hertz.
};

/// A piece of music or an effect, ready to play.
struct Song {
    std::string name;
    std::string description;
    std::vector<Instrument> instruments;
    std::vector<Note> notes; ///< By start.
    double length = 0;       ///< Steps; above 0 if it loops.
    double introLength = 0;  ///< The first steps, which the loop leaves out.
    int stepsPerBeat = 2;
    double stepsPerSecond = 4;
    double urgentStepsPerSecond = 4;
    EchoSettings echo;
    ReverbSettings reverb;
    float gain = 1;
    bool loops = false;

    [[nodiscard]] double loopSeconds() const { return (length - introLength) / stepsPerSecond; }
};

} // namespace kickwell::app::sound
