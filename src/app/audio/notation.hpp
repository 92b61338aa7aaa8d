#pragma once

#include "app/audio/song.hpp"
#include "json/reader.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

inline constexpr std::size_t maxNotes = 20000;

/// Notes for one instrument, the first at step 0.
struct Pattern {
    std::vector<Note> notes;
    double length = 0;

    /// Adds `other` at the end, moved by `semitones`.
    void append(const Pattern& other, int semitones = 0);
};

/// Reads a string such as "E5:2 B4 A3+C4:0.5@0.8 | -:4", or an array of them.
[[nodiscard]] Pattern readPattern(const json::Field& field);

/// The parts of `text` between white space and bar lines.
[[nodiscard]] std::vector<std::string_view> notationWords(std::string_view text);

} // namespace kickwell::app::sound
