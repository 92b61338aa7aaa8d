#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

/// The few file calls that the standard library lacks. Each reports failure through errno.
namespace kickwell::os::native {

[[nodiscard]] std::error_code lastError();

/// A descriptor for writing a file that must not exist yet, or -1.
[[nodiscard]] int createNew(const std::filesystem::path& path);

/// Returns once all of `bytes` are on the disk.
[[nodiscard]] bool writeAndSync(int descriptor, std::string_view bytes);

/// Makes a rename within `folder` survive a power cut, where the file system can.
void syncFolder(const std::filesystem::path& folder);

/// A descriptor that holds the file's lock, or -1; errno is EAGAIN if another holds it.
[[nodiscard]] int openLocked(const std::filesystem::path& path);

bool close(int descriptor);

} // namespace kickwell::os::native
