#pragma once

#include "app/audio/block.hpp"

namespace kickwell::app::sound {

/// Keeps every sample under the ceiling by turning the volume down just before a peak, so that
/// nothing is clipped. Quieter sound passes unchanged.
class Limiter {
public:
    static constexpr float ceiling = 0.75F; ///< 2.5 dB down, since music and effects add up.

    /// Takes a block, and gives back the one before it.
    [[nodiscard]] StereoBlock pass(const StereoBlock& next);

private:
    StereoBlock held_{};
    float heldRoom_ = 1; ///< The most gain that `held_` can take.
    float gain_ = 1;     ///< For the start of `held_`.
    int holdBlocks_ = 0;
};

} // namespace kickwell::app::sound
