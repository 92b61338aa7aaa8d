#include "os/files.hpp"

#include "os/native.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <random>
#include <thread>
#include <vector>

namespace kickwell::os {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() { return {errno, std::generic_category()}; }

std::string inLowerCase(std::string sentence) {
    if (!sentence.empty())
        sentence[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

std::string sizeInWords(std::size_t bytes) {
    constexpr std::size_t kibibyte = 1024;
    constexpr std::size_t mebibyte = kibibyte * kibibyte;
    if (bytes % mebibyte == 0) return fmt::format("{} MiB", bytes / mebibyte);
    if (bytes % kibibyte == 0) return fmt::format("{} KiB", bytes / kibibyte);
    return fmt::format("{} bytes", bytes);
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

void createFolderFor(const fs::path& file) {
    std::vector<fs::path> missing;
    for (fs::path folder = file.parent_path(); folder.has_relative_path() && !isFolder(folder);
         folder = folder.parent_path())
        missing.insert(missing.begin(), folder);
    for (const fs::path& folder : missing) {
        if (native::createFolder(folder)) continue;
        const std::error_code error = lastError();
        // Another copy of the game may have made it just now.
        if (!isFolder(folder)) throw FileError(file, "its folder cannot be made", error);
    }
}

/// Where `path` leads, even if nothing is there yet: people link settings into a dotfiles folder.
fs::path followLinks(const fs::path& path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    fs::path target = fs::absolute(path, ignored);
    for (int links = 0; fs::is_symlink(target, ignored); ++links) {
        if (links == maxLinks) throw FileError(path, "cannot be written: its links form a loop");
        target = target.parent_path() / fs::read_symlink(target, ignored);
    }
    return target;
}

/// Writes `bytes` to a new file beside `target`, then renames that over it.
std::error_code replaceFile(const fs::path& target, fs::file_status old, std::string_view bytes) {
    std::random_device random;
    const fs::path temporary =
        target.parent_path() / fmt::format(".kickwell-{}{}.tmp", random(), random());
    const int descriptor =
        native::createNew(temporary, fs::exists(old) ? old.permissions() : fs::perms::all);
    if (descriptor < 0) return lastError();

    std::error_code error;
    std::error_code ignored;
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!native::writeAll(descriptor, bytes) || !native::sync(descriptor)) error = lastError();
    if (!native::close(descriptor) && !error) error = lastError();
    if (!error) error = native::replace(temporary, target);
    if (error) fs::remove(temporary, ignored);
    return error;
}

} // namespace

FileError::FileError(const fs::path& path, const std::string& cause)
    : std::runtime_error(fmt::format("{path}: {cause}", fmt::arg("path", path.string()),
                                     fmt::arg("cause", cause))),
      causeOffset_(path.string().size() + 2) {}

FileError::FileError(const fs::path& path, const std::string& action, std::error_code code)
    : FileError(path, fmt::format("{action}: {reason}", fmt::arg("action", action),
                                  fmt::arg("reason", inLowerCase(code.message())))) {}

std::string readFile(const fs::path& path, std::size_t maxBytes) {
    if (isFolder(path)) throw FileError(path, "is a folder, not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError(path, "cannot be read", lastError());

    std::string bytes;
    std::array<char, 16384> block{};
    while (file) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > maxBytes)
            throw FileError(path, fmt::format("is larger than the limit of {size}",
                                              fmt::arg("size", sizeInWords(maxBytes))));
    }
    if (file.bad()) throw FileError(path, "cannot be read", lastError());
    return bytes;
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    createFolderFor(path);
    const fs::path target = followLinks(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old))
            throw FileError(path, "cannot be written: it is not an ordinary file");
        if ((old.permissions() & fs::perms::owner_write) == fs::perms::none)
            throw FileError(path, "cannot be written: it is read-only");
    }
    if (const std::error_code error = replaceFile(target, old, bytes))
        throw FileError(path, "cannot be written", error);
}

FileLock::FileLock(const fs::path& path, std::chrono::milliseconds patience) {
    createFolderFor(path);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (;;) {
        descriptor_ = native::openLocked(path);
        if (descriptor_ >= 0) return;
        const std::error_code error = lastError();
        if (error != std::errc::resource_unavailable_try_again)
            throw FileError(path, "cannot be locked", error);
        if (std::chrono::steady_clock::now() >= deadline)
            throw FileError(path, "is locked by another program");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

FileLock::~FileLock() { native::close(descriptor_); }

} // namespace kickwell::os
