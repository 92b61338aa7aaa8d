#include "app/audio/filter.hpp"

#include <cmath>
#include <numbers>

namespace kickwell::app::sound {

void Filter::apply(MonoBlock& wave, FilterSettings::Pass pass, double cutoff, double resonance) {
    const float tuning = std::tan(static_cast<float>(std::numbers::pi / sampleRate * cutoff));
    const auto damping = static_cast<float>(1 / resonance);
    const float bandFromBand = 1 / (1 + (tuning * (tuning + damping)));
    const float bandFromInput = tuning * bandFromBand;
    const float lowFromInput = tuning * bandFromInput;

    // Each kind of filter is a mixture of the input, the band and the lows.
    using Mixture = std::array<float, 3>;
    const std::array mixtures{Mixture{0, 0, 1}, Mixture{0, damping, 0}, Mixture{1, -damping, -1}};
    const auto [ofInput, ofBand, ofLow] = mixtures[static_cast<std::size_t>(pass)];

    float bandState = band_;
    float lowState = low_;
    for (float& value : wave) {
        const float input = value - lowState;
        const float band = (bandFromBand * bandState) + (bandFromInput * input);
        const float low = (lowState + (bandFromInput * bandState)) + (lowFromInput * input);
        bandState = (2 * band) - bandState;
        lowState = (2 * low) - lowState;
        value = (ofInput * value) + (ofBand * band) + (ofLow * low);
    }
    band_ = bandState;
    low_ = lowState;
}

} // namespace kickwell::app::sound
