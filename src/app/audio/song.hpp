#pragma once

#include <cstddef>
#include <vector>

namespace kickwell::app::sound {

/// One oscillator and its envelope. Times are in seconds; docs/sound.md explains each field.
struct Layer {
    std::vector<float> harmonics; ///< Strengths from the fundamental up; none means noise.
    double ratio = 1;
    double volume = 0.1;
    double pan = 0;
    double attack = 0.005;
    double decay = 1;
    double sustain = 0;
    double release = 0.1;
    double legato = 0.9;
    double vibrato = 0; ///< Semitones.
    double slide = 0;   ///< Semitones away from the note at which it starts.
    double slideTime = 0.1;
    double echo = 0;
};

/// The layers that sound together for each note.
using Instrument = std::vector<Layer>;

/// Times are in steps, whose length depends on the tempo.
struct Note {
    double start = 0;
    double length = 1;
    int pitch = 69; ///< As in MIDI: 69 is A4, 440 Hz.
    float strength = 1;
    std::size_t instrument = 0;
};

struct EchoSettings {
    double delay = 0.25; ///< Seconds.
    double feedback = 0.3;
};

/// A piece of music or an effect, ready to play.
struct Song {
    std::vector<Instrument> instruments;
    std::vector<Note> notes; ///< By start.
    double length = 0;       ///< Steps; above 0 if it loops.
    double stepsPerSecond = 4;
    double urgentStepsPerSecond = 4;
    EchoSettings echo;
    bool loops = false;
};

} // namespace kickwell::app::sound
