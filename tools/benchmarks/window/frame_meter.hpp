#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <ctime>

namespace kickwell::bench {

/// Prints a line each second: the processor time of the whole process, in seconds a frame.
class FrameMeter {
public:
    /// `frames` have been shown so far.
    void note(std::int64_t frames) {
        const auto now = std::chrono::steady_clock::now();
        if (now - since_ < std::chrono::seconds{1} || frames == framesBefore_) return;
        const std::clock_t used = std::clock();
        std::printf("%.9f\n", static_cast<double>(used - usedBefore_) / CLOCKS_PER_SEC /
                                  static_cast<double>(frames - framesBefore_));
        std::fflush(stdout);
        since_ = now;
        usedBefore_ = used;
        framesBefore_ = frames;
    }

private:
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    std::clock_t usedBefore_ = std::clock();
    std::int64_t framesBefore_ = 0;
};

} // namespace kickwell::bench
