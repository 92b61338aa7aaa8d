#pragma once

#include <atomic>
#include <future>
#include <optional>

namespace kickwell::app {

/// One search on a thread of its own, so that a long one holds up neither input nor saving.
template <typename Result>
class BackgroundJob {
public:
    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    /// Cancels any earlier job. `job` is given a flag, and must end soon after that is set.
    template <typename Job>
    void start(Job job) {
        cancel();
        cancelled_ = false;
        result_ = std::async(std::launch::async,
                             [this, job = std::move(job)] { return job(cancelled_); });
    }

    /// Waits for the job to end, and forgets it.
    void cancel() {
        cancelled_ = true;
        result_ = {};
    }

    [[nodiscard]] bool isRunning() const { return result_.valid(); }

    /// The result, once, as soon as there is one.
    [[nodiscard]] std::optional<Result> take() {
        if (!result_.valid() ||
            result_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
            return std::nullopt;
        return std::optional<Result>{std::in_place, result_.get()};
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;
};

} // namespace kickwell::app
