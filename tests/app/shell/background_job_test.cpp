#include "app/shell/background_job.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

TEST_CASE("a cancelled job's thread holds nobody up, and its result never arrives") {
    BackgroundJob<int> job;
    std::promise<void> gate;
    job.start([opened = gate.get_future().share()](CancelToken) {
        opened.wait();
        return 1;
    });
    job.cancel();
    CHECK_FALSE(job.isRunning());

    job.start([](CancelToken cancel) { return cancel.isCancelled() ? 0 : 2; });
    gate.set_value();
    std::optional<int> result;
    while (!(result = job.take())) std::this_thread::yield();
    CHECK(result == 2);
    CHECK_FALSE(job.isRunning());
    CHECK_FALSE(job.take());
}

} // namespace
} // namespace kickwell::app
