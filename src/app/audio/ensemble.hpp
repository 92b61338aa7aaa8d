#pragma once

#include "app/audio/instrument_reader.hpp"
#include "app/audio/notation.hpp"
#include "app/audio/song.hpp"
#include "json/reader.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

/// What songs and effects files have in common: named instruments, and the room they play in.
class Ensemble {
public:
    /// Reads the keys `instruments`, `echo`, `reverb` and `gain`.
    explicit Ensemble(json::Object& root);

    /// A song with these instruments and no notes yet.
    [[nodiscard]] const Song& emptySong() const { return song_; }

    [[nodiscard]] bool has(std::string_view instrument) const;

    /// Adds `pattern` to `song` from step `start`, for the instrument that `part`'s key names.
    /// Reports, and returns false, if there is no such instrument or the notes cannot be added.
    bool addPart(Song& song, const json::Field& part, const Pattern& pattern, double start) const;

private:
    std::vector<std::string> names_;
    Song song_;
};

void reportTooManyNotes(const json::Field& part);

void sortNotes(Song& song);

} // namespace kickwell::app::sound
