#include "os/terminal.hpp"

#include "os/environment.hpp"

#include <cstdlib>

#include <unistd.h>

namespace kickwell::os {

void prepareStandardStreams() {}

bool standardOutputIsTerminal() { return ::isatty(STDOUT_FILENO) != 0; }

bool standardErrorIsTerminal() { return ::isatty(STDERR_FILENO) != 0; }

void setEnvironmentVariable(const char* name, const std::optional<std::string>& value) {
    if (value)
        ::setenv(name, value->c_str(), 1);
    else
        ::unsetenv(name);
}

} // namespace kickwell::os
