#include "app/audio/wavetable.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace kickwell::app::sound {

Wavetable::Wavetable(std::span<const float> harmonics, std::size_t count) {
    static const auto fundamental = [] {
        std::array<float, size> cycle{};
        for (std::size_t i = 0; i < size; ++i)
            cycle[i] =
                static_cast<float>(std::sin(2 * std::numbers::pi * static_cast<double>(i) / size));
        return cycle;
    }();

    const float power =
        std::inner_product(harmonics.begin(), harmonics.end(), harmonics.begin(), 0.0F);
    if (power <= 0) return;
    for (std::size_t number = 1; number <= count; ++number) {
        const float strength = harmonics[number - 1] / std::sqrt(power);
        for (std::size_t i = 0; i <= size; ++i)
            samples_[i] += strength * fundamental[i * number % size];
    }
}

const Wavetable& Wavetable::sine() {
    static const Wavetable table(std::array{1.0F}, 1);
    return table;
}

const Wavetable& Wavetables::get(const Layer& layer, double frequency) {
    const std::size_t count =
        std::min(layer.harmonics.size(), static_cast<std::size_t>(highestFrequency / frequency));
    return tables_.try_emplace({&layer, count}, layer.harmonics, count).first->second;
}

} // namespace kickwell::app::sound
