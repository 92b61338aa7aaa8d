#include "os/native.hpp"
#include "os/posix/home.hpp"

namespace kickwell::os::native {

std::filesystem::path executablePath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::optional<UserFolders> userFolders() {
    const auto home = homeFolder();
    if (!home) return std::nullopt;
    return UserFolders{.config = *home / ".config", .data = *home / ".local/share"};
}

} // namespace kickwell::os::native
