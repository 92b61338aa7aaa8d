#include "search/solver/batches.hpp"

#include "search/solver/coverage.hpp"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace kickwell {
namespace {

/// A set of so many queues takes a kilobyte, so that all those of a picture stay in the cache.
constexpr std::size_t largestBatch = 8192;
/// A batch keeps a set for each way in which its queues begin, and long ones may have many.
constexpr std::size_t longQueue = 16;
constexpr std::size_t largestLongBatch = 512;
constexpr unsigned callsBetweenReports = 64;

std::vector<QueueNumbers> batchesOf(const QueueList& queues, unsigned threads) {
    const std::size_t most = std::min(queues.length() > longQueue ? largestLongBatch : largestBatch,
                                      (queues.size() + threads - 1) / threads);
    HashIndex kinds;
    std::vector<std::size_t> open; // by kind: the batch that is being filled
    std::vector<QueueNumbers> batches;
    for (std::uint32_t number = 0; number < queues.size(); ++number) {
        PiecesKey key = 0;
        for (const PieceId id : queues[number]) key += keyOf(id);
        const bool isNew = kinds.find(key) == HashIndex::absent;
        if (isNew) {
            kinds.add(key, static_cast<std::uint32_t>(open.size()));
            open.emplace_back();
        }
        std::size_t& batch = open[kinds.find(key)];
        if (isNew || batches[batch].size() == most) {
            batch = batches.size();
            batches.emplace_back();
        }
        batches[batch].push_back(number);
    }
    return batches;
}

class BatchRunner {
public:
    using Work = std::function<void(const QueueNumbers&, const Report&)>;

    BatchRunner(const QueueList& queues, const Effort& effort, CancelToken cancel)
        : effort_(&effort), cancel_(cancel), total_(static_cast<double>(queues.size())),
          threads_(effort.threads > 0 ? effort.threads
                                      : std::max(1U, std::thread::hardware_concurrency())),
          batches_(batchesOf(queues, threads_)) {}

    void run(const Work& work) {
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(threads_, batches_.size()))
            helpers.push_back(std::async(std::launch::async, [&] { takeBatches(work); }));
        takeBatches(work);
        for (std::future<void>& helper : helpers) helper.get();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    void takeBatches(const Work& work) {
        try {
            for (std::size_t index = next_++; index < batches_.size(); index = next_++)
                workOn(batches_[index], work);
        } catch (...) {
            const std::scoped_lock lock{mutex_};
            if (!hasFailed_.exchange(true)) failure_ = std::current_exception();
        }
    }

    void workOn(const QueueNumbers& batch, const Work& work) {
        double reported = 0;
        const auto advanceTo = [&](double done) {
            if (!effort_->onProgress || done <= reported) return;
            const std::scoped_lock lock{mutex_};
            done_ += (done - std::exchange(reported, done)) * static_cast<double>(batch.size());
            effort_->onProgress(std::min(1.0, done_ / total_));
        };
        unsigned calls = 0;
        const Report report = [&](double done) {
            if (hasFailed_ || cancel_.isCancelled()) throw Cancelled{};
            if (++calls % callsBetweenReports == 0) advanceTo(done);
        };
        report(0);
        work(batch, report);
        advanceTo(1);
    }

    const Effort* effort_;
    CancelToken cancel_;
    double total_;
    unsigned threads_;
    std::vector<QueueNumbers> batches_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::mutex mutex_;
    std::exception_ptr failure_;
    double done_ = 0; ///< In queues.
};

} // namespace

void forEachBatch(const QueueList& queues, const Effort& effort, CancelToken cancel,
                  const std::function<void(const QueueNumbers&, const Report&)>& work) {
    BatchRunner{queues, effort, cancel}.run(work);
}

} // namespace kickwell
