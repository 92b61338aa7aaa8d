#pragma once

#include <chrono>
#include <string>

namespace kickwell::cli {

/// One line on standard error, rewritten a few times a second and wiped at the end. It stays silent
/// for short work, and when no person is watching.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Whether `show` would write now: a quick test for tight loops.
    [[nodiscard]] bool isDue() const;
    void show(const std::string& text);

private:
    bool isWatched_;
    bool isShown_ = false;
    std::chrono::steady_clock::time_point dueAt_;
};

} // namespace kickwell::cli
