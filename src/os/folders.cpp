#include "os/folders.hpp"

#include "os/environment.hpp"
#include "os/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdint>

#ifdef _WIN32
#include <windows.h>
#else
#include <pwd.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace kickwell::os {
namespace {

std::filesystem::path executablePath() {
#if defined(_WIN32)
    std::array<wchar_t, 32768> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

std::optional<std::filesystem::path> homeFolder() {
#ifdef _WIN32
    if (const wchar_t* home = _wgetenv(L"USERPROFILE")) return home;
#else
    if (const auto home = environmentVariable("HOME")) return *home;
    if (const passwd* user = ::getpwuid(::getuid())) return user->pw_dir;
#endif
    return std::nullopt;
}

/// The XDG variable counts on every system, but only if it is absolute, as its standard says.
std::filesystem::path playerFolder(const char* variable, [[maybe_unused]] const char* xdgDefault) {
    const std::filesystem::path chosen = environmentVariable(variable).value_or("");
    if (chosen.is_absolute()) return chosen / "kickwell";
    const auto home = homeFolder();
    if (!home)
        throw FileError("~", fmt::format("there is no home folder; set {variable}",
                                         fmt::arg("variable", variable)));
#if defined(_WIN32)
    return *home / "AppData" / "Roaming" / "kickwell";
#elif defined(__APPLE__)
    return *home / "Library" / "Application Support" / "kickwell";
#else
    return *home / xdgDefault / "kickwell";
#endif
}

} // namespace

std::filesystem::path executableFolder() {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(executablePath(), ignored).parent_path();
}

std::filesystem::path configFolder() { return playerFolder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path dataFolder() { return playerFolder("XDG_DATA_HOME", ".local/share"); }

} // namespace kickwell::os
