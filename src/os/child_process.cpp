#include "os/child_process.hpp"

#include <fmt/format.h>

#ifndef _WIN32
#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace kickwell::os {

void ChildProcess::fail(std::string_view sentence, const std::string& detail) const {
    throw ProcessError(fmt::format(fmt::runtime(sentence), fmt::arg("program", name_),
                                   fmt::arg("detail", detail)));
}

#ifdef _WIN32

ChildProcess::ChildProcess(std::vector<std::string> /*arguments*/, std::size_t maxLineBytes)
    : name_("an outside program"), maxLineBytes_(maxLineBytes) {
    fail("{program} cannot be started on Windows");
}
ChildProcess::~ChildProcess() = default;
void ChildProcess::writeLine(std::string_view, std::chrono::milliseconds, CancelToken) {
    fail("{program} is not running");
}
std::optional<std::string> ChildProcess::readLine(std::chrono::milliseconds, CancelToken) {
    fail("{program} is not running");
}

#else

namespace {

using Clock = std::chrono::steady_clock;

/// How soon a wait notices that it has been cancelled.
constexpr std::chrono::milliseconds pollSlice{10};

/// Real pipes rather than a socket, because scripts open /dev/stdin.
struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0) throw ProcessError("no pipe is left for another program");
        // Above the standard three, which are free if we were started with one closed.
        readEnd = ::fcntl(ends[0], F_DUPFD_CLOEXEC, 3);
        writeEnd = ::fcntl(ends[1], F_DUPFD_CLOEXEC, 3);
        for (const int end : ends) ::close(end);
    }
    ~Pipe() {
        for (const int end : {readEnd, writeEnd})
            if (end >= 0) ::close(end);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    int readEnd = -1;
    int writeEnd = -1;
};

/// Runs after fork, so it may not allocate. If exec fails, errno goes down `report`.
[[noreturn]] void becomeChild(char* const* argv, int input, int output, int report) {
    ::setpgid(0, 0);
    std::signal(SIGTTOU, SIG_IGN); // its own group is in the background, yet may log
    if (::dup2(input, STDIN_FILENO) >= 0 && ::dup2(output, STDOUT_FILENO) >= 0)
        ::execvp(argv[0], argv);
    const int reason = errno;
    [[maybe_unused]] const ssize_t written = ::write(report, &reason, sizeof reason);
    ::_exit(1);
}

/// Starts a process that joins `group`, and kills it once the other end of `lifeline` is closed.
/// That happens however we end, even by a signal that runs no destructor.
pid_t startKeeper(pid_t group, int lifeline) {
    const pid_t id = ::fork();
    if (id != 0) return id;
    if (::setpgid(0, group) == 0 && ::dup2(lifeline, STDIN_FILENO) >= 0)
        ::execl("/bin/sh", "sh", "-c", "read -r line; kill -s KILL 0", nullptr);
    ::_exit(1);
}

bool readyBefore(int descriptor, short event, Clock::time_point deadline, CancelToken cancel) {
    for (;;) {
        cancel.throwIfCancelled();
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        pollfd request{descriptor, event, 0};
        const auto slice = std::clamp(left, std::chrono::milliseconds{0}, pollSlice);
        if (::poll(&request, 1, static_cast<int>(slice.count())) > 0) return true;
        if (Clock::now() >= deadline) return false;
    }
}

/// write() that fails with EPIPE instead of raising SIGPIPE, leaving other threads as they are.
ssize_t writeWithoutSignal(int descriptor, std::string_view bytes) {
#ifdef F_SETNOSIGPIPE
    ::fcntl(descriptor, F_SETNOSIGPIPE, 1);
    return ::write(descriptor, bytes.data(), bytes.size());
#else
    sigset_t brokenPipe;
    sigset_t before;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &brokenPipe, &before);
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    const int reason = errno;
    const timespec noWait{};
    ::sigtimedwait(&brokenPipe, nullptr, &noWait);
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = reason;
    return written;
#endif
}

} // namespace

ChildProcess::ChildProcess(std::vector<std::string> arguments, std::size_t maxLineBytes)
    : maxLineBytes_(maxLineBytes) {
    if (arguments.empty()) throw ProcessError("no program is named");
    name_ = fmt::format("\"{program}\"", fmt::arg("program", arguments.front()));
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

    Pipe input;
    Pipe output;
    Pipe report;
    Pipe lifeline;
    id_ = ::fork();
    if (id_ == 0) becomeChild(argv.data(), input.readEnd, output.writeEnd, report.writeEnd);
    if (id_ < 0)
        fail("{program} cannot be started: {detail}", std::generic_category().message(errno));

    ::close(std::exchange(report.writeEnd, -1));
    int reason = 0;
    while (::read(report.readEnd, &reason, sizeof reason) < 0 && errno == EINTR) {
    }
    if (reason != 0) {
        killAndReap();
        fail("{program} cannot be started: {detail}", std::generic_category().message(reason));
    }
    // Until its exec, the keeper would hold the child's ends open and hide that the child has gone.
    ::close(std::exchange(input.readEnd, -1));
    ::close(std::exchange(output.writeEnd, -1));
    keeper_ = startKeeper(id_, lifeline.readEnd);
    toKeeper_ = std::exchange(lifeline.writeEnd, -1);
    toChild_ = std::exchange(input.writeEnd, -1);
    fromChild_ = std::exchange(output.readEnd, -1);
    ::fcntl(toChild_, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    killAndReap();
    for (const int end : {toChild_, fromChild_, toKeeper_}) ::close(end);
}

void ChildProcess::killAndReap() const {
    ::kill(-id_, SIGKILL);
    for (const pid_t id : {id_, keeper_}) {
        if (id < 0) continue;
        ::kill(id, SIGKILL); // it may be outside the group
        while (::waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

// The child stays unreaped, so that its number cannot pass to another process before we kill its
// group.
void ChildProcess::failOnClosedPipe(std::string_view ifAlive, CancelToken cancel) const {
    for (int attempt = 0; attempt < 100; ++attempt) {
        cancel.throwIfCancelled();
        siginfo_t end{};
        if (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) != 0) break;
        if (end.si_pid == id_)
            fail(end.si_code == CLD_EXITED ? "{program} exited with status {detail}"
                                           : "{program} was ended by signal {detail}",
                 fmt::to_string(end.si_status));
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    fail(ifAlive);
}

void ChildProcess::writeLine(std::string_view line, std::chrono::milliseconds timeout,
                             CancelToken cancel) {
    const auto deadline = Clock::now() + timeout;
    const std::string whole = std::string(line) + '\n';
    for (std::string_view left = whole; !left.empty();) {
        if (!readyBefore(toChild_, POLLOUT, deadline, cancel))
            fail("{program} has stopped reading its input");
        const ssize_t written = writeWithoutSignal(toChild_, left);
        if (written >= 0)
            left.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EAGAIN && errno != EINTR)
            failOnClosedPipe("{program} closed its input", cancel);
    }
}

std::optional<std::string> ChildProcess::readLine(std::chrono::milliseconds timeout,
                                                  CancelToken cancel) {
    const auto deadline = Clock::now() + timeout;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= maxLineBytes_) {
        if (!readyBefore(fromChild_, POLLIN, deadline, cancel)) return std::nullopt;
        std::array<char, 16384> block{};
        const ssize_t count = ::read(fromChild_, block.data(), block.size());
        const std::size_t searched = unread_.size();
        if (count > 0)
            unread_.append(block.data(), static_cast<std::size_t>(count));
        else if (count == 0 && !unread_.empty())
            unread_ += '\n';
        else if (count == 0 || errno != EINTR)
            failOnClosedPipe("{program} closed its output", cancel);
        end = unread_.find('\n', searched);
    }
    if (end > maxLineBytes_)
        fail("{program} sent a line longer than {detail} bytes", fmt::to_string(maxLineBytes_));
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

#endif

} // namespace kickwell::os
