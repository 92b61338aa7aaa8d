#include "os/child_process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <thread>
#include <utility>

namespace kickwell::os {
namespace {

using Clock = std::chrono::steady_clock;

/// The next wait towards `deadline`, short enough that cancelling is noticed soon.
std::chrono::milliseconds nextWait(Clock::time_point deadline) {
    using namespace std::chrono_literals;
    return std::clamp(std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()), 0ms,
                      10ms);
}

} // namespace

ChildProcess::ChildProcess(std::vector<std::string> arguments, std::size_t maxLineBytes)
    : maxLineBytes_(maxLineBytes) {
    if (arguments.empty()) throw ProcessError("no program is named");
    name_ = fmt::format("\"{program}\"", fmt::arg("program", arguments.front()));
    try {
        process_.emplace(std::move(arguments));
    } catch (const std::system_error& error) {
        fail("{program} cannot be started: {detail}", error.code().message());
    }
}

void ChildProcess::fail(std::string_view sentence, const std::string& detail) const {
    throw ProcessError(fmt::format(fmt::runtime(sentence), fmt::arg("program", name_),
                                   fmt::arg("detail", detail)));
}

void ChildProcess::failOnClosedPipe(std::string_view ifAlive, CancelToken cancel) const {
    for (int attempt = 0; attempt < 100; ++attempt) {
        cancel.throwIfCancelled();
        if (const auto ending = process_->ending())
            fail(ending->bySignal ? "{program} was ended by signal {detail}"
                                  : "{program} exited with status {detail}",
                 fmt::to_string(ending->code));
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    fail(ifAlive);
}

void ChildProcess::writeLine(std::string_view line, std::chrono::milliseconds timeout,
                             CancelToken cancel) {
    const auto deadline = Clock::now() + timeout;
    const std::string whole = std::string(line) + '\n';
    for (std::string_view left = whole; !left.empty();) {
        cancel.throwIfCancelled();
        const auto written = process_->write(left, nextWait(deadline));
        if (!written) failOnClosedPipe("{program} closed its input", cancel);
        if (*written == 0 && Clock::now() >= deadline)
            fail("{program} has stopped reading its input");
        left.remove_prefix(*written);
    }
}

std::optional<std::string> ChildProcess::readLine(std::chrono::milliseconds timeout,
                                                  CancelToken cancel) {
    const auto deadline = Clock::now() + timeout;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= maxLineBytes_) {
        cancel.throwIfCancelled();
        std::array<char, 16384> block{};
        const auto count = process_->read(block, nextWait(deadline));
        if (count == 0 && Clock::now() >= deadline) return std::nullopt;
        if (!count && unread_.empty()) failOnClosedPipe("{program} closed its output", cancel);
        const std::size_t searched = unread_.size();
        unread_ += count ? std::string_view(block.data(), *count) : "\n";
        end = unread_.find('\n', searched);
    }
    if (end > maxLineBytes_)
        fail("{program} sent a line longer than {detail} bytes", fmt::to_string(maxLineBytes_));
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

} // namespace kickwell::os
