#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace kickwell::app {

/// Runs jobs in order on one thread, so that the disk never holds up the input loop.
/// Its destructor waits for them all: nothing that was to be saved is lost on quitting.
class Worker {
public:
    Worker() : thread_([this] { work(); }) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// A job with a result gives a future. What one without throws is kept for `takeFailures`.
    template <typename Job>
    auto run(Job job) {
        using Result = std::invoke_result_t<Job>;
        if constexpr (std::is_void_v<Result>) {
            add(std::move(job));
        } else {
            const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(job));
            auto result = task->get_future();
            add([task] { (*task)(); });
            return result;
        }
    }

    /// Waits until every job so far is done.
    void finish();

    [[nodiscard]] std::vector<std::string> takeFailures();

private:
    void add(std::function<void()> job);
    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable idle_;
    std::deque<std::function<void()>> jobs_;
    std::vector<std::string> failures_;
    std::size_t unfinished_ = 0;
    bool stopping_ = false;
    std::thread thread_;
};

template <typename Future>
[[nodiscard]] bool isReady(const Future& future) {
    return future.valid() && future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

} // namespace kickwell::app
