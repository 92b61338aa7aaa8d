#include "os/native.hpp"
#include "os/posix/home.hpp"

#include <array>
#include <cstdint>

#include <mach-o/dyld.h>

namespace kickwell::os::native {

std::filesystem::path executablePath() {
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
}

std::optional<UserFolders> userFolders() {
    const auto home = homeFolder();
    if (!home) return std::nullopt;
    const std::filesystem::path support = *home / "Library/Application Support";
    return UserFolders{.config = support, .data = support};
}

} // namespace kickwell::os::native
