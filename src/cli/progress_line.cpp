#include "cli/progress_line.hpp"

#include "os/terminal.hpp"

#include <iostream>

namespace kickwell::cli {
namespace {

constexpr std::chrono::milliseconds progressInterval{200};

} // namespace

ProgressLine::ProgressLine()
    : isWatched_(os::standardErrorIsTerminal()),
      dueAt_(std::chrono::steady_clock::now() + progressInterval) {}

ProgressLine::~ProgressLine() {
    if (isShown_) std::cerr << "\r\033[K";
}

bool ProgressLine::isDue() const {
    return isWatched_ && std::chrono::steady_clock::now() >= dueAt_;
}

void ProgressLine::show(const std::string& text) {
    if (!isDue()) return;
    dueAt_ = std::chrono::steady_clock::now() + progressInterval;
    isShown_ = true;
    std::cerr << '\r' << text << "\033[K" << std::flush;
}

} // namespace kickwell::cli
