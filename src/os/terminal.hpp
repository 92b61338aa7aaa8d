#pragma once

#include <atomic>

namespace kickwell::os {

/// Whether a person is watching standard error, so that a progress line is welcome there.
[[nodiscard]] bool standardErrorIsTerminal();

/// From now on Ctrl-C, a request to terminate or the terminal's closing sets the returned flag.
/// A second Ctrl-C or request ends the program as usual. Each call clears the flag.
[[nodiscard]] const std::atomic<bool>& catchInterrupt();

} // namespace kickwell::os
