#pragma once

#include "store/mailbox.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace kickwell {

/// The saves that have failed, as on a full disk. They are tried again now and then, and a last
/// time on destruction; what fails even then is told on standard error.
class Backlog {
public:
    /// Throws `os::FileError` to fail.
    using Save = std::function<void()>;

    /// `saving` is held whenever a save runs.
    Backlog(std::mutex& saving, Mailbox& notices,
            std::chrono::milliseconds interval = std::chrono::seconds{10});
    ~Backlog();
    Backlog(const Backlog&) = delete;
    Backlog& operator=(const Backlog&) = delete;

    /// Runs `save`, in place of any that waits under this key. The caller holds `saving`.
    void attempt(const std::string& key, Save save);
    /// Returns whether one was waiting.
    bool cancel(const std::string& key);

private:
    struct Failure {
        std::string key;
        Save save;
        std::string cause;
    };

    [[nodiscard]] static bool succeeds(Failure& failure);
    void retry();
    void retryUntilStopped();

    std::mutex* saving_;
    Mailbox* notices_;
    std::chrono::milliseconds interval_;
    std::vector<Failure> failures_;
    bool isStopping_ = false;
    std::condition_variable wake_;
    std::thread thread_; ///< Starts with the first failure.
};

} // namespace kickwell
