#include "app/audio/recording.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace kickwell::app::sound {

Recording::Recording(std::unique_ptr<SoundFile> file)
    : file_(std::move(file)), channels_(file_->channels()),
      inputPerOutput_(static_cast<double>(file_->sampleRate()) / sampleRate), kernels_(phases) {
    using std::numbers::pi;
    constexpr double reach = taps / 2.0;
    const double band = std::min(1.0, 1 / inputPerOutput_);
    for (std::size_t phase = 0; phase < phases; ++phase) {
        for (std::size_t tap = 0; tap < taps; ++tap) {
            const double distance =
                static_cast<double>(tap) + 1 - reach - (static_cast<double>(phase) / phases);
            const double sinc =
                distance == 0 ? band : std::sin(pi * band * distance) / (pi * distance);
            kernels_[phase][tap] =
                static_cast<float>(sinc * (1 + std::cos(pi * distance / reach)) / 2);
        }
    }
}

void Recording::render(std::span<StereoFrame> frames, float /*urgency*/) {
    for (StereoFrame& frame : frames) {
        while (between_ >= 1) {
            std::shift_left(recent_.begin(), recent_.end(), 1);
            recent_.back() = nextInput();
            between_ -= 1;
        }
        const auto& kernel = kernels_[static_cast<std::size_t>(between_ * phases)];
        frame = {};
        for (std::size_t tap = 0; tap < taps; ++tap) {
            frame.left += kernel[tap] * recent_[tap].left;
            frame.right += kernel[tap] * recent_[tap].right;
        }
        between_ += inputPerOutput_;
    }
}

StereoFrame Recording::nextInput() {
    if (!exhausted_ && decodedUsed_ + channels_ > decodedCount_) {
        decodedUsed_ = 0;
        decodedCount_ = file_->read(decoded_);
        if (decodedCount_ < channels_) {
            file_->rewind();
            decodedCount_ = file_->read(decoded_);
            exhausted_ = decodedCount_ < channels_;
        }
    }
    if (exhausted_) return {};

    // Released music peaks at full scale; halving it leaves the effects their room.
    constexpr float scale = 0.5F / 32768;
    const auto samples = std::span(decoded_).subspan(decodedUsed_, channels_);
    decodedUsed_ += channels_;
    return {static_cast<float>(samples.front()) * scale,
            static_cast<float>(samples.back()) * scale};
}

} // namespace kickwell::app::sound
