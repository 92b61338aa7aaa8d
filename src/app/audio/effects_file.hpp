#pragma once

#include "app/audio/effect.hpp"
#include "app/audio/song.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

struct EffectSong {
    Song song;
    std::vector<int> climb{0}; ///< Semitones for each step; never empty.
    double duckSeconds = 0;    ///< How long the music gives way to it.

    /// Steps beyond the climb stay at its top.
    [[nodiscard]] int transposition(int step) const;
};

/// Indexed by `Effect`. One that the file leaves out has no notes.
using EffectSongs = std::array<EffectSong, effectCount>;

/// Throws `json::Error`.
[[nodiscard]] EffectSongs readEffects(std::string_view bytes, const std::string& fileName);

} // namespace kickwell::app::sound
