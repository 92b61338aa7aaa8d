#pragma once

#include <filesystem>
#include <vector>

namespace kickwell::os {

/// Linux's codes of the axes of a device such as /dev/input/event3, lowest first. Empty elsewhere.
[[nodiscard]] std::vector<int> axisCodes(const std::filesystem::path& device);

} // namespace kickwell::os
