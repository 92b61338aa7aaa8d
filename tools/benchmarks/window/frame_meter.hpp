#pragma once

#include <chrono>
#include <cstdio>
#include <ctime>

namespace kickwell::bench {

/// Prints a line each second: the processor time of the whole process, in seconds a frame.
class FrameMeter {
public:
    void countFrame() {
        ++frames_;
        const auto now = std::chrono::steady_clock::now();
        if (now - since_ < std::chrono::seconds{1}) return;
        const std::clock_t used = std::clock();
        std::printf("%.9f\n", static_cast<double>(used - usedBefore_) / CLOCKS_PER_SEC / frames_);
        std::fflush(stdout);
        since_ = now;
        usedBefore_ = used;
        frames_ = 0;
    }

private:
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    std::clock_t usedBefore_ = std::clock();
    int frames_ = 0;
};

} // namespace kickwell::bench
