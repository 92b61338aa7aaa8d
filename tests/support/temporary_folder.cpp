#include "support/temporary_folder.hpp"

#include "os/files.hpp"

#include <fstream>
#include <limits>
#include <random>

namespace kickwell::test {

TemporaryFolder::TemporaryFolder() {
    const auto parent = std::filesystem::canonical(std::filesystem::temp_directory_path());
    std::random_device random;
    while (path_.empty() || !std::filesystem::create_directory(path_))
        path_ = parent / ("kickwell-test-" + std::to_string(random()));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
        throw os::FileError(file, "cannot be written");
    return file;
}

std::string TemporaryFolder::read(const std::filesystem::path& name) const {
    return os::readFile(path_ / name, std::numeric_limits<std::size_t>::max());
}

} // namespace kickwell::test
