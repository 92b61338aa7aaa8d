#include "os/file_watcher.hpp"

#include "os/files.hpp"

#include <utility>

namespace kickwell::os {
namespace {

constexpr std::size_t largestWatched = std::size_t{1} << 20U;

std::optional<std::size_t> hashOfContents(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) return std::nullopt;
    try {
        return std::hash<std::string>{}(readFile(file, largestWatched));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

void FileWatcher::watch(const std::vector<std::filesystem::path>& files) {
    const auto before = std::exchange(hashes_, {});
    for (const std::filesystem::path& file : files) {
        const auto known = before.find(file);
        hashes_[file] = known == before.end() ? hashOfContents(file) : known->second;
    }
}

bool FileWatcher::changed() {
    bool any = false;
    for (auto& [file, hash] : hashes_) {
        const auto now = hashOfContents(file);
        any = any || now != hash;
        hash = now;
    }
    return any;
}

} // namespace kickwell::os
