#include "os/process.hpp"

#include "os/windows/wide.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <system_error>

#include <windows.h>

namespace kickwell::os::native {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

void require(bool succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

Handle own(HANDLE handle) {
    require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

/// Quotes each word so that the child's C runtime splits the line into the same words.
std::wstring commandLine(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& word : arguments) {
        if (!line.empty()) line += ' ';
        line += '"';
        std::size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"') line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line.append(backslashes, '\\') += '"';
    }
    return wide(line);
}

/// A pipe with a name, since only those can be waited on for a limited time. A transfer that is not
/// over in time goes on, and the next call waits for it again.
class Pipe {
public:
    enum class Direction : std::uint8_t { ToChild, FromChild };

    explicit Pipe(Direction direction) : writes_(direction == Direction::ToChild) {
        static std::atomic<unsigned> count;
        const std::wstring name =
            wide(fmt::format(R"(\\.\pipe\kickwell-{}-{})", GetCurrentProcessId(), ++count));
        const auto size = static_cast<DWORD>(buffer_.size());
        ours_ = own(CreateNamedPipeW(name.c_str(),
                                     (writes_ ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                         FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                     PIPE_REJECT_REMOTE_CLIENTS, 1, size, size, 0, nullptr));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        childsEnd = own(CreateFileW(name.c_str(), writes_ ? GENERIC_READ : GENERIC_WRITE, 0,
                                    &inherited, OPEN_EXISTING, 0, nullptr));
        transfer_.hEvent = done_.get();
    }

    ~Pipe() {
        DWORD ignored = 0;
        if (isBusy_ && CancelIoEx(ours_.get(), &transfer_) != 0)
            GetOverlappedResult(ours_.get(), &transfer_, &ignored, TRUE);
    }

    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    std::optional<std::size_t> write(std::string_view bytes, std::chrono::milliseconds patience) {
        const std::size_t size = isBusy_ ? 0 : bytes.copy(buffer_.data(), buffer_.size());
        return transfer(size, patience);
    }

    std::optional<std::size_t> read(std::span<char> bytes, std::chrono::milliseconds patience) {
        const auto count = transfer(std::min(bytes.size(), buffer_.size()), patience);
        std::copy_n(buffer_.begin(), count.value_or(0), bytes.begin());
        return count;
    }

    Handle childsEnd;

private:
    bool begin(DWORD size) {
        const BOOL isOver = writes_
                                ? WriteFile(ours_.get(), buffer_.data(), size, nullptr, &transfer_)
                                : ReadFile(ours_.get(), buffer_.data(), size, nullptr, &transfer_);
        return isOver != 0 || GetLastError() == ERROR_IO_PENDING;
    }

    std::optional<std::size_t> transfer(std::size_t size, std::chrono::milliseconds patience) {
        isBusy_ = isBusy_ || begin(static_cast<DWORD>(size));
        if (!isBusy_) return std::nullopt;
        if (WaitForSingleObject(done_.get(), static_cast<DWORD>(patience.count())) != WAIT_OBJECT_0)
            return 0;
        isBusy_ = false;
        DWORD count = 0;
        if (GetOverlappedResult(ours_.get(), &transfer_, &count, FALSE) == 0) return std::nullopt;
        return count;
    }

    bool writes_;
    bool isBusy_ = false;
    std::array<char, 16384> buffer_{};
    OVERLAPPED transfer_{};
    Handle done_ = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    Handle ours_;
};

/// The system ends a job's processes when its last handle closes, however we end.
Handle makeJob() {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits) != 0);
    return job;
}

/// The windowed program has no standard error to share.
Handle standardErrorForChild() {
    HANDLE copy = nullptr;
    if (DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_ERROR_HANDLE), GetCurrentProcess(),
                        &copy, 0, TRUE, DUPLICATE_SAME_ACCESS) != 0)
        return Handle(copy);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return own(CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0,
                           nullptr));
}

/// Starts a program, suspended, which inherits its standard streams and no other handle.
PROCESS_INFORMATION startSuspended(std::wstring line, std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) != 0);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        owner(start.lpAttributeList, DeleteProcThreadAttributeList);
    require(UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      streams.data(), sizeof streams, nullptr, nullptr) != 0);

    const DWORD console = GetConsoleCP() == 0 ? CREATE_NO_WINDOW : CREATE_NEW_PROCESS_GROUP;
    PROCESS_INFORMATION started{};
    require(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT | console, nullptr,
                           nullptr, &start.StartupInfo, &started) != 0);
    return started;
}

} // namespace

struct Process::Handles {
    Pipe input{Pipe::Direction::ToChild};
    Pipe output{Pipe::Direction::FromChild};
    Handle child;
    Handle job = makeJob();
};

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    const Handle input = std::move(handles_->input.childsEnd);
    const Handle output = std::move(handles_->output.childsEnd);
    const Handle error = standardErrorForChild();
    const PROCESS_INFORMATION started =
        startSuspended(commandLine(arguments), {input.get(), output.get(), error.get()});
    handles_->child.reset(started.hProcess);
    const Handle thread(started.hThread);
    if (AssignProcessToJobObject(handles_->job.get(), started.hProcess) == 0) {
        const auto reason = static_cast<int>(GetLastError());
        TerminateProcess(started.hProcess, 1);
        throw std::system_error(reason, std::system_category());
    }
    ResumeThread(thread.get());
}

Process::~Process() = default;

std::optional<std::size_t> Process::write(std::string_view bytes,
                                          std::chrono::milliseconds patience) {
    return handles_->input.write(bytes, patience);
}

std::optional<std::size_t> Process::read(std::span<char> bytes,
                                         std::chrono::milliseconds patience) {
    return handles_->output.read(bytes, patience);
}

std::optional<Process::Ending> Process::ending() const {
    DWORD code = 0;
    if (WaitForSingleObject(handles_->child.get(), 0) != WAIT_OBJECT_0 ||
        GetExitCodeProcess(handles_->child.get(), &code) == 0)
        return std::nullopt;
    return Ending{.code = code};
}

} // namespace kickwell::os::native
