#pragma once

#include "app/audio/song.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

namespace kickwell::app::sound {

/// Nothing is synthesised above this many hertz, so nothing folds back as aliasing.
inline constexpr double highestFrequency = 18000;

/// One cycle of a wave.
class Wavetable {
public:
    /// Sums the first `count` harmonics, scaled so that all of them would be as loud as a sine.
    Wavetable(std::span<const float> harmonics, std::size_t count);

    [[nodiscard]] static const Wavetable& sine();

    /// The whole range of `phase` is one cycle, so it wraps by itself.
    [[nodiscard]] float at(std::uint32_t phase) const {
        const std::uint32_t index = phase >> fractionBits;
        const float fraction = static_cast<float>(phase % fractionRange) / fractionRange;
        return samples_[index] + ((samples_[index + 1] - samples_[index]) * fraction);
    }

private:
    static constexpr unsigned fractionBits = 22;
    static constexpr std::uint32_t fractionRange = 1U << fractionBits;
    static constexpr std::size_t size = std::size_t{1} << (32 - fractionBits);

    std::array<float, size + 1> samples_{};
};

/// Builds each table when a note first needs it.
class Wavetables {
public:
    /// The wave of `layer`, less the harmonics that would be too high at `frequency`.
    [[nodiscard]] const Wavetable& get(const Layer& layer, double frequency);

private:
    std::map<std::pair<const Layer*, std::size_t>, Wavetable> tables_;
};

} // namespace kickwell::app::sound
