#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::os::native {

/// What each system provides for `ChildProcess`: a program with pipes to its standard input and
/// output. It and all that it starts end with this object, or with our own process.
class Process {
public:
    struct Ending {
        bool bySignal = false;
        long long code = 0;
    };

    /// Throws `std::system_error` if it cannot start.
    explicit Process(std::vector<std::string> arguments);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Each gives the bytes that it moved, which are 0 if `patience` ran out, or nothing if the
    /// other end is closed. After 0, ask to write the same bytes again.
    [[nodiscard]] std::optional<std::size_t> write(std::string_view bytes,
                                                   std::chrono::milliseconds patience);
    [[nodiscard]] std::optional<std::size_t> read(std::span<char> bytes,
                                                  std::chrono::milliseconds patience);

    /// Nothing while it runs.
    [[nodiscard]] std::optional<Ending> ending() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace kickwell::os::native
