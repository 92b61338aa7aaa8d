#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace kickwell::os {

/// A file could not be read, written or locked. what() is "PATH: CAUSE".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, const std::string& cause);
    /// The cause is "ACTION: " and the system's words for `code`.
    FileError(const std::filesystem::path& path, const std::string& action, std::error_code code);

    /// The message without the path, such as "cannot be read: permission denied".
    [[nodiscard]] std::string cause() const { return what() + causeOffset_; }

private:
    std::size_t causeOffset_;
};

/// All of a file or pipe. Throws FileError if it is unreadable or longer than `maxBytes`.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Replaces or creates a file, and its folders, so that a crash leaves all of the old contents or
/// all of the new. Links and permissions are kept. Throws FileError, leaving the old file alone.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// An exclusive advisory lock among processes and threads, held until destruction or exit.
/// Lock a file of its own ("records.lock"), since writeFileAtomically replaces what it writes.
class FileLock {
public:
    /// Creates the file and its folders if need be. Throws FileError if `patience` runs out.
    explicit FileLock(const std::filesystem::path& path,
                      std::chrono::milliseconds patience = std::chrono::seconds(5));
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_ = -1;
};

} // namespace kickwell::os
