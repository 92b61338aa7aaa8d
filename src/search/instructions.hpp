#pragma once

#include <cstdint>

namespace kickwell {

/// The most that the move generator may ask of the processor. It never uses what is not there, so
/// only tests and benchmarks have reason to choose.
enum class Instructions : std::uint8_t { Portable, Avx2, Widest };

} // namespace kickwell
