#pragma once

#include "base/cancel.hpp"
#include "os/process.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::os {

/// A child could not start, has gone, or broke a limit. what() starts with the program's name.
class ProcessError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Another program, spoken to in lines over its standard input and output; it shares our standard
/// error. Destruction kills it and all it started, and so does the end of our own process. Use it
/// from one thread at a time. Whatever waits throws `Cancelled` soon after its token is set.
class ChildProcess {
public:
    /// Runs `arguments[0]`, found on PATH, with no shell. Throws ProcessError if it cannot start.
    explicit ChildProcess(std::vector<std::string> arguments,
                          std::size_t maxLineBytes = std::size_t{1} << 20U);

    /// Sends `line` and a newline. Throws ProcessError if the child has gone or stops reading.
    void writeLine(std::string_view line, std::chrono::milliseconds timeout,
                   CancelToken cancel = {});

    /// The next line without its ending, or nothing if none is whole in time; ask again at will.
    /// Throws ProcessError at the end of the output, or if a line is too long.
    [[nodiscard]] std::optional<std::string> readLine(std::chrono::milliseconds timeout,
                                                      CancelToken cancel = {});

private:
    /// `sentence` is a format, in which {program} is the quoted name and {detail} is `detail`.
    [[noreturn]] void fail(std::string_view sentence, const std::string& detail = {}) const;
    /// The child has closed a pipe: says how it ended, if it does so promptly.
    [[noreturn]] void failOnClosedPipe(std::string_view ifAlive, CancelToken cancel) const;

    std::string name_;
    std::size_t maxLineBytes_;
    std::string unread_;
    std::optional<native::Process> process_;
};

} // namespace kickwell::os
