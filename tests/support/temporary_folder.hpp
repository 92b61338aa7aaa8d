#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kickwell::test {

/// A new, empty folder, removed with all it holds on destruction.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

    /// Writes a file inside, making its folders, and returns its whole path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::filesystem::path& name) const;

private:
    std::filesystem::path path_;
};

} // namespace kickwell::test
