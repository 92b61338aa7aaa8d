#pragma once

#include <filesystem>
#include <optional>

namespace kickwell::os::native {

[[nodiscard]] std::optional<std::filesystem::path> homeFolder();

} // namespace kickwell::os::native
