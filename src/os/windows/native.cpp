#include "os/native.hpp"

#include <cerrno>
#include <memory>
#include <string>

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shlobj.h>

namespace kickwell::os::native {

int createNew(const std::filesystem::path& path, std::filesystem::perms /*most*/) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

// A folder inherits its parent's access, and a profile is private already.
bool createFolder(const std::filesystem::path& path) { return _wmkdir(path.c_str()) == 0; }

bool writeAll(int descriptor, std::string_view bytes) {
    return _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size())) ==
           static_cast<int>(bytes.size());
}

bool sync(int descriptor) { return _commit(descriptor) == 0; }

// A virus scanner or an indexer holds a new file open for a moment, and no rename passes meanwhile.
std::error_code replace(const std::filesystem::path& source, const std::filesystem::path& target) {
    constexpr int attempts = 40;
    constexpr DWORD pauseMilliseconds = 25;
    for (int attempt = 1;; ++attempt) {
        if (MoveFileExW(source.c_str(), target.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
            return {};
        const DWORD error = GetLastError();
        const bool mayPass = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!mayPass || attempt == attempts)
            return {static_cast<int>(error), std::system_category()};
        Sleep(pauseMilliseconds);
    }
}

int openLocked(const std::filesystem::path& path) {
    const int descriptor =
        _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    if (descriptor < 0 && GetLastError() == ERROR_SHARING_VIOLATION) errno = EAGAIN;
    return descriptor;
}

bool close(int descriptor) { return _close(descriptor) == 0; }

std::filesystem::path executablePath() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

std::optional<UserFolders> userFolders() {
    wchar_t* roaming = nullptr;
    const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &roaming);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(roaming, CoTaskMemFree);
    if (FAILED(result)) return std::nullopt;
    return UserFolders{.config = roaming, .data = roaming};
}

} // namespace kickwell::os::native
