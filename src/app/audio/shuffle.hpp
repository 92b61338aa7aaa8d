#pragma once

#include "app/audio/track.hpp"

#include <cstdint>
#include <vector>

namespace kickwell::app::sound {

/// Plays each of `tracks` once through, in a random order, and then round again. Beginning it
/// afresh moves on to the next.
[[nodiscard]] Track shuffled(std::vector<Track> tracks, std::uint64_t seed);

} // namespace kickwell::app::sound
