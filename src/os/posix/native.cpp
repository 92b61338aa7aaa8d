#include "os/native.hpp"

#include "os/environment.hpp"
#include "os/posix/home.hpp"

#include <cerrno>

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kickwell::os::native {

int createNew(const std::filesystem::path& path, std::filesystem::perms most) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                  static_cast<mode_t>(most) & 0666U);
}

bool createFolder(const std::filesystem::path& path) { return ::mkdir(path.c_str(), 0700) == 0; }

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool sync(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the drive's cache.
    if (::fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
    // Some network and user-space file systems cannot sync at all.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

std::error_code replace(const std::filesystem::path& source, const std::filesystem::path& target) {
    std::error_code error;
    std::filesystem::rename(source, target, error);
    if (error) return error;
    const int folder = ::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        static_cast<void>(sync(folder));
        ::close(folder);
    }
    return {};
}

int openLocked(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0 || ::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    const int reason = errno;
    ::close(descriptor);
    errno = reason;
    return -1;
}

bool close(int descriptor) { return ::close(descriptor) == 0; }

std::optional<std::filesystem::path> homeFolder() {
    if (const auto home = environmentVariable("HOME")) return *home;
    if (const passwd* user = ::getpwuid(::getuid())) return user->pw_dir;
    return std::nullopt;
}

} // namespace kickwell::os::native
