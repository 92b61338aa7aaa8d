#pragma once

#include "app/audio/notation.hpp"
#include "app/audio/song.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

inline constexpr json::Limits soundFileLimits{.bytes = std::size_t{256} * 1024};

/// What songs and effects files have in common: named instruments, and an echo.
class Ensemble {
public:
    /// Reads the keys `instruments` and `echo`.
    explicit Ensemble(json::Object& root);

    /// A song with these instruments and no notes yet.
    [[nodiscard]] const Song& emptySong() const { return song_; }

    /// Adds `pattern` to `song` from step `start`, for the instrument that `part`'s key names.
    /// Reports, and returns false, if there is no such instrument or no room for the notes.
    bool addPart(Song& song, const json::Field& part, const Pattern& pattern, double start) const;

private:
    std::vector<std::string> names_;
    Song song_;
};

/// The index of `name`, or nothing after reporting an unknown `kind` at `field`.
[[nodiscard]] std::optional<std::size_t> findName(const std::vector<std::string>& names,
                                                  std::string_view name, const json::Field& field,
                                                  const std::string& kind);

/// Sets `seconds` if the field is a duration from 1 ms to `maxSeconds`.
void readSeconds(const json::Field& field, double& seconds, double maxSeconds);

void sortNotes(Song& song);

} // namespace kickwell::app::sound
