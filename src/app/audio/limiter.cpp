#include "app/audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kickwell::app::sound {

StereoBlock Limiter::pass(const StereoBlock& next) {
    // Holding for a cycle of the lowest bass keeps the gain from following the wave itself.
    constexpr auto hold = static_cast<int>(0.02 / blockSeconds);
    constexpr auto recovery = static_cast<float>(blockSeconds / 0.07);

    float peak = ceiling;
    for (const StereoFrame& frame : next)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});

    float target = gain_;
    if (holdBlocks_ > 0)
        --holdBlocks_;
    else
        target += (1 - gain_) * recovery;
    if (target * peak > ceiling) {
        target = ceiling / peak;
        holdBlocks_ = hold;
    }

    // Both ends of the ramp must suit the held block, as they will the next in its turn.
    StereoBlock limited = std::exchange(held_, next);
    target = std::min(target, std::exchange(heldRoom_, ceiling / peak));
    const float slope = (target - gain_) / blockFrames;
    for (StereoFrame& frame : limited) {
        frame = {frame.left * gain_, frame.right * gain_};
        gain_ += slope;
    }
    gain_ = target;
    return limited;
}

} // namespace kickwell::app::sound
