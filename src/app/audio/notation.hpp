#pragma once

#include "app/audio/song.hpp"
#include "json/reader.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

inline constexpr std::size_t maxNotes = 20000;
inline constexpr int maxTransposition = 48;

/// A note as a pattern gives it: by its pitch, or by its place in whatever chord is sounding.
struct WrittenNote {
    static constexpr int wholeChord = -1; ///< All but the bass.

    Note note;          ///< With a place, its pitch is the semitones to move by.
    int chordPlace = 0; ///< From 1, the bass; 0 for a plain note.
};

/// Notes for one instrument, the first at step 0.
struct Pattern {
    std::vector<WrittenNote> notes;
    double length = 0;

    /// Adds `other` at the end, moved by `semitones`.
    void append(const Pattern& other, int semitones = 0);

    [[nodiscard]] bool followsHarmony() const;

    /// These notes as they sound from step `start` of `harmony`, which repeats and must hold only
    /// plain notes. Each takes the chord at its middle, so one that comes early leads the change.
    [[nodiscard]] Pattern over(const Pattern& harmony, double start) const;
};

/// Reads a string such as "E5:2 B4 A3+C4:0.5@0.8 | -:4 1 *:2 x..o", or an array of them.
[[nodiscard]] Pattern readPattern(const json::Field& field);

/// The parts of `text` between white space and bar lines.
[[nodiscard]] std::vector<std::string_view> notationWords(std::string_view text);

} // namespace kickwell::app::sound
