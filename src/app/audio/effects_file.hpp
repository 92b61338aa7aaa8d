#pragma once

#include "app/audio/effect.hpp"
#include "app/audio/score.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

struct EffectScore {
    Score score;
    std::vector<int> climb{0}; ///< Semitones for each step; never empty.

    /// Steps beyond the climb stay at its top.
    [[nodiscard]] int transposition(int step) const;
};

/// Indexed by `Effect`. One that the file leaves out has no notes.
using EffectScores = std::array<EffectScore, effectCount>;

/// Throws `json::Error`.
[[nodiscard]] EffectScores readEffects(std::string_view bytes, const std::string& fileName);

} // namespace kickwell::app::sound
