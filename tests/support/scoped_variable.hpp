#pragma once

#include "os/environment.hpp"

namespace kickwell::test {

/// Sets an environment variable, or with nothing unsets it, until destruction.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value)
        : name_(name), before_(os::environmentVariable(name)) {
        os::setEnvironmentVariable(name_, value);
    }
    ~ScopedVariable() { os::setEnvironmentVariable(name_, before_); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

} // namespace kickwell::test
