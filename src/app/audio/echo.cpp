#include "app/audio/echo.hpp"

namespace kickwell::app::sound {

Echo::Echo(const EchoSettings& settings)
    : line_(static_cast<std::size_t>(settings.delay * sampleRate) + 1),
      feedback_(static_cast<float>(settings.feedback)) {}

void Echo::apply(Block& block) {
    constexpr float brightness = 0.35F; // A low-pass filter at about 3 kHz.
    constexpr float floor = 1e-12F;     // Keeps a dying echo away from slow denormal numbers.
    for (std::size_t i = 0; i < blockFrames; ++i) {
        StereoFrame& delayed = line_[next_];
        dulled_.left += brightness * (delayed.left - dulled_.left + floor);
        dulled_.right += brightness * (delayed.right - dulled_.right + floor);
        block.frames[i].left += dulled_.left;
        block.frames[i].right += dulled_.right;
        delayed = {block.echo[i] + (feedback_ * dulled_.right), feedback_ * dulled_.left};
        if (++next_ == line_.size()) next_ = 0;
    }
}

} // namespace kickwell::app::sound
