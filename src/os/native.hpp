#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

/// The few calls on files and folders that the standard library lacks. Each system's folder defines
/// them. Those that return no error code report failure through errno.
namespace kickwell::os::native {

/// A descriptor for writing a file that must not exist yet, or -1. It never has more
/// permissions than `most`, not even for a moment.
[[nodiscard]] int createNew(const std::filesystem::path& path, std::filesystem::perms most);

/// Makes one folder, which only its owner may open.
[[nodiscard]] bool createFolder(const std::filesystem::path& path);

[[nodiscard]] bool writeAll(int descriptor, std::string_view bytes);

/// Returns once what was written is on the disk, where the file system can tell.
[[nodiscard]] bool sync(int descriptor);

/// Renames `source` over `target`, so that it survives a power cut where the file system can.
[[nodiscard]] std::error_code replace(const std::filesystem::path& source,
                                      const std::filesystem::path& target);

/// A descriptor that holds the file's lock, or -1; errno is EAGAIN if another holds it.
[[nodiscard]] int openLocked(const std::filesystem::path& path);

bool close(int descriptor);

/// Empty if the system will not say.
[[nodiscard]] std::filesystem::path executablePath();

/// Where a user's programs keep their files, unless an XDG variable says otherwise.
struct UserFolders {
    std::filesystem::path config;
    std::filesystem::path data;
};

/// Nothing if the user has no home.
[[nodiscard]] std::optional<UserFolders> userFolders();

} // namespace kickwell::os::native
