#pragma once

#include <optional>
#include <string>

namespace kickwell::os {

/// The value of an environment variable, or nothing if it is unset or empty.
[[nodiscard]] std::optional<std::string> environmentVariable(const char* name);

/// Sets a variable, or with nothing unsets it. Not safe while other threads run.
void setEnvironmentVariable(const char* name, const std::optional<std::string>& value);

} // namespace kickwell::os
