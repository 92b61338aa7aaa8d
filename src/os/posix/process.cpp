#include "os/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kickwell::os::native {
namespace {

/// Real pipes rather than a socket, because scripts open /dev/stdin.
struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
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

bool isReadyWithin(int descriptor, short event, std::chrono::milliseconds patience) {
    pollfd request{descriptor, event, 0};
    return ::poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::size_t> bytesMoved(ssize_t result) {
    if (result > 0) return static_cast<std::size_t>(result);
    if (result < 0 && (errno == EAGAIN || errno == EINTR)) return 0;
    return std::nullopt;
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

struct Process::Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        if (child > 0) ::kill(-child, SIGKILL);
        for (const pid_t id : {child, keeper}) {
            if (id < 0) continue;
            ::kill(id, SIGKILL); // it may be outside the group
            while (::waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
            }
        }
    }

    pid_t child = -1;
    pid_t keeper = -1;
    Pipe input;
    Pipe output;
    Pipe lifeline;
};

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

    Handles& own = *handles_;
    Pipe report;
    own.child = ::fork();
    if (own.child == 0)
        becomeChild(argv.data(), own.input.readEnd, own.output.writeEnd, report.writeEnd);
    if (own.child < 0) throw std::system_error(errno, std::generic_category());

    ::close(std::exchange(report.writeEnd, -1));
    int reason = 0;
    while (::read(report.readEnd, &reason, sizeof reason) < 0 && errno == EINTR) {
    }
    if (reason != 0) throw std::system_error(reason, std::generic_category());
    // Until its exec, the keeper would hold the child's ends open and hide that the child has gone.
    ::close(std::exchange(own.input.readEnd, -1));
    ::close(std::exchange(own.output.writeEnd, -1));
    own.keeper = startKeeper(own.child, own.lifeline.readEnd);
    ::fcntl(own.input.writeEnd, F_SETFL, O_NONBLOCK);
}

Process::~Process() = default;

std::optional<std::size_t> Process::write(std::string_view bytes,
                                          std::chrono::milliseconds patience) {
    if (!isReadyWithin(handles_->input.writeEnd, POLLOUT, patience)) return 0;
    return bytesMoved(writeWithoutSignal(handles_->input.writeEnd, bytes));
}

std::optional<std::size_t> Process::read(std::span<char> bytes,
                                         std::chrono::milliseconds patience) {
    if (!isReadyWithin(handles_->output.readEnd, POLLIN, patience)) return 0;
    return bytesMoved(::read(handles_->output.readEnd, bytes.data(), bytes.size()));
}

// The child stays unreaped, so that its number cannot pass to another process before we kill its
// group.
std::optional<Process::Ending> Process::ending() const {
    siginfo_t end{};
    ::waitid(P_PID, static_cast<id_t>(handles_->child), &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid != handles_->child) return std::nullopt;
    return Ending{.bySignal = end.si_code != CLD_EXITED, .code = end.si_status};
}

} // namespace kickwell::os::native
