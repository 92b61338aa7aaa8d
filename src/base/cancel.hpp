#pragma once

#include <atomic>
#include <exception>

namespace kickwell {

/// Leaves work whose answer nobody waits for any more.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// How long work learns that it should stop: every search and every wait takes one, and checks it
/// at least every few milliseconds. Unlike `std::stop_token`, a signal handler may set its flag.
class CancelToken {
public:
    /// Never cancelled.
    CancelToken() = default;

    /// Cancelled once `flag`, which must outlive it, is set.
    explicit CancelToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    [[nodiscard]] bool isCancelled() const {
        return flag_ != nullptr && flag_->load(std::memory_order_relaxed);
    }

    void throwIfCancelled() const {
        if (isCancelled()) throw Cancelled{};
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace kickwell
