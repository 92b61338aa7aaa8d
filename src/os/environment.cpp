#include "os/environment.hpp"

#include <cstdlib>

namespace kickwell::os {

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

} // namespace kickwell::os
