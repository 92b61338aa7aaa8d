#pragma once

#include "melody/wave_file.hpp"

#include <cstddef>

namespace kickwell::test {

/// How many times the familiar strain of Korobeiniki changes pitch, its first note included.
inline constexpr std::size_t strainPitchCount = 33;

/// How many of those pitches follow one another in `sound`, at best, in roughly their rhythm and at
/// 100 to 200 beats a minute. Other sounds may be mixed in.
[[nodiscard]] std::size_t pitchesHeardInOrder(const MonoSound& sound);

} // namespace kickwell::test
