#pragma once

#include "os/environment.hpp"

#include <string>
#include <utility>

namespace kickwell::bench {

/// A variable that is written as "1280x720".
inline std::pair<int, int> sizeFromEnvironment(const char* name, const char* fallback) {
    const std::string size = os::environmentVariable(name).value_or(fallback);
    return {std::stoi(size), std::stoi(size.substr(size.find('x') + 1))};
}

} // namespace kickwell::bench
