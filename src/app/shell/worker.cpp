#include "app/shell/worker.hpp"

namespace kickwell::app {

Worker::~Worker() {
    add([this] { stopping_ = true; });
    thread_.join();
}

void Worker::add(std::function<void()> job) {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
    wake_.notify_one();
}

void Worker::work() {
    while (!stopping_) {
        std::unique_lock lock{mutex_};
        wake_.wait(lock, [this] { return !jobs_.empty(); });
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
    }
}

} // namespace kickwell::app
