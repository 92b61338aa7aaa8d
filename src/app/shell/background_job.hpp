#pragma once

#include "app/shell/worker.hpp"
#include "base/cancel.hpp"

#include <atomic>
#include <future>
#include <list>
#include <optional>

namespace kickwell::app {

/// One search on a thread of its own, so that a long one holds up neither input nor saving.
/// Only the destructor ever waits for it.
template <typename Result>
class BackgroundJob {
public:
    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    /// Cancels any earlier job. `job` is given a `CancelToken`, and must pass it to all that it
    /// calls.
    template <typename Job>
    void start(Job job) {
        cancel();
        Run& run = runs_.emplace_back();
        run.result = std::async(std::launch::async, [&run, job = std::move(job)] {
            return job(CancelToken{run.cancelled});
        });
    }

    /// Its result is never delivered.
    void cancel() {
        if (isRunning()) runs_.back().cancelled = true;
    }

    [[nodiscard]] bool isRunning() const { return !runs_.empty() && !runs_.back().cancelled; }

    /// The result, once, as soon as there is one.
    [[nodiscard]] std::optional<Result> take() {
        runs_.remove_if([](const Run& run) { return run.cancelled && isReady(run.result); });
        if (!isRunning() || !isReady(runs_.back().result)) return std::nullopt;
        std::future<Result> result = std::move(runs_.back().result);
        runs_.pop_back();
        return std::optional<Result>{std::in_place, result.get()};
    }

private:
    struct Run {
        std::atomic<bool> cancelled = false;
        std::future<Result> result;
    };

    std::list<Run> runs_; ///< All but the last are cancelled.
};

} // namespace kickwell::app
