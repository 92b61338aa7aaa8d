#include "os/native_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace kickwell::os::native {

std::error_code lastError() { return {errno, std::generic_category()}; }

#ifdef _WIN32

int createNew(const std::filesystem::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
}

bool writeAndSync(int descriptor, std::string_view bytes) {
    const int written = _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
    return written == static_cast<int>(bytes.size()) && _commit(descriptor) == 0;
}

void syncFolder(const std::filesystem::path& /*folder*/) {}

int openLocked(const std::filesystem::path& path) {
    const int descriptor = _wsopen(path.c_str(), _O_RDWR | _O_CREAT, _SH_DENYRW, _S_IWRITE);
    if (descriptor < 0 && errno == EACCES) errno = EAGAIN;
    return descriptor;
}

bool close(int descriptor) { return _close(descriptor) == 0; }

#else

int createNew(const std::filesystem::path& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool writeAndSync(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return false;
    }
    // Some network and user-space file systems cannot sync at all.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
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

#endif

} // namespace kickwell::os::native
