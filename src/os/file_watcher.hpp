#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace kickwell::os {

/// Notices when files are saved, removed or created. It compares contents, so it needs no help
/// from timestamps or from the editor. Ask it a few times a second.
class FileWatcher {
public:
    FileWatcher() = default;
    explicit FileWatcher(const std::vector<std::filesystem::path>& files) { watch(files); }

    /// Watches these files from now on. Call it after each reload: files that were watched before
    /// keep what was last seen of them, so a save during the reload is not missed.
    void watch(const std::vector<std::filesystem::path>& files);

    /// Whether any file differs from when this was last asked.
    [[nodiscard]] bool changed();

private:
    std::map<std::filesystem::path, std::optional<std::size_t>> hashes_;
};

} // namespace kickwell::os
