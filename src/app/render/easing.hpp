#pragma once

#include "app/render/canvas.hpp"

#include <cmath>

// Values that move by themselves. Each is a function of the time, so none needs an update.
namespace kickwell::app {

/// A damped spring, which is still again a fifth of a second after a push.
class Spring {
public:
    /// From rest, it swings out to `peak`.
    void push(Time now, float peak) {
        offset_ = offsetAt(Seconds{now - pushedAt_}.count());
        swing_ =
            (peak - std::copysign(std::min(std::abs(offset_), std::abs(peak)), peak)) / firstPeak;
        pushedAt_ = now;
    }

    [[nodiscard]] float offset(Canvas& canvas) const {
        return offsetAt(canvas.progress(pushedAt_, settling) * settling.count());
    }

private:
    static constexpr Seconds settling{0.2F};
    static constexpr float damping = 20;
    static constexpr float frequency = 31.4F; ///< One whole swing while it settles.
    static constexpr float firstPeak = 0.445F;

    [[nodiscard]] float offsetAt(float seconds) const {
        if (seconds < 0 || seconds >= settling.count()) return 0;
        return std::exp(-damping * seconds) *
               (offset_ * std::cos(frequency * seconds) + swing_ * std::sin(frequency * seconds));
    }

    Time pushedAt_;
    float offset_ = 0;
    float swing_ = 0;
};

[[nodiscard]] constexpr float mixed(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/// Follows a target gently. The first is taken at once.
template <typename Value>
class Glide {
public:
    [[nodiscard]] Value follow(Canvas& canvas, Value target, Seconds duration = Seconds{0.45F}) {
        if (!to_) from_ = to_.emplace(target);
        const float done = canvas.progress(start_, duration);
        const Value shown = done < 1 ? mixed(from_, *to_, easedOut(done)) : *to_;
        if (target == *to_) return shown;
        from_ = shown;
        to_ = target;
        start_ = canvas.now();
        canvas.requestFrame();
        return shown;
    }

private:
    Value from_{};
    std::optional<Value> to_;
    Time start_;
};

/// Keeps large, bright effects under three a second, however fast the play.
class FlashGate {
public:
    /// A great effect need not wait long for a lesser one. Those that start together are one flash.
    [[nodiscard]] bool admits(Time now, bool isGreat) {
        const Seconds wait{isGreat && !wasGreat_ ? 0.3F : 0.75F};
        if (now != latest_ && now - latest_ < wait) return false;
        wasGreat_ = isGreat || (now == latest_ && wasGreat_);
        latest_ = now;
        return true;
    }

private:
    Time latest_;
    bool wasGreat_ = false;
};

/// From 0 to 1, and the same for the same arguments: so a particle needs no memory.
[[nodiscard]] constexpr float scatter(std::uint32_t seed, int index) {
    std::uint32_t bits = seed * 0x9E3779B9U + static_cast<std::uint32_t>(index) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13U) * 0x297A2D39U;
    return static_cast<float>(bits >> 16U) / 65536;
}

} // namespace kickwell::app
