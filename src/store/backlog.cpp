#include "store/backlog.hpp"

#include "base/text.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

#include <iostream>

namespace kickwell {

Backlog::Backlog(std::mutex& saving, Mailbox& notices, std::chrono::milliseconds interval)
    : saving_(&saving), notices_(&notices), interval_(interval) {}

Backlog::~Backlog() {
    {
        const std::scoped_lock lock(*saving_);
        isStopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
    retry();
    for (const Failure& failure : failures_)
        std::cerr << fmt::format("kickwell: a save was lost: {cause}\n",
                                 fmt::arg("cause", printable(failure.cause)));
}

bool Backlog::succeeds(Failure& failure) {
    try {
        failure.save();
        return true;
    } catch (const os::FileError& error) {
        failure.cause = error.what();
        return false;
    }
}

void Backlog::attempt(const std::string& key, Save save) {
    const bool wasTold = cancel(key);
    Failure failure{key, std::move(save)};
    if (succeeds(failure)) return;
    if (!wasTold)
        notices_->add(fmt::format("Saving failed, and will be tried again. {cause}.",
                                  fmt::arg("cause", failure.cause)));
    failures_.push_back(std::move(failure));
    if (!thread_.joinable()) thread_ = std::thread([this] { retryUntilStopped(); });
}

bool Backlog::cancel(const std::string& key) {
    return std::erase_if(failures_, [&key](const Failure& failure) { return failure.key == key; }) >
           0;
}

void Backlog::retry() {
    std::vector<Failure> still;
    for (Failure& failure : failures_)
        if (!succeeds(failure)) still.push_back(std::move(failure));
    if (still.empty() && !failures_.empty()) notices_->add("Everything is saved now.");
    failures_ = std::move(still);
}

void Backlog::retryUntilStopped() {
    std::unique_lock lock(*saving_);
    while (!wake_.wait_for(lock, interval_, [this] { return isStopping_; })) retry();
}

} // namespace kickwell
