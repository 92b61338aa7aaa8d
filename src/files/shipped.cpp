#include "files/shipped.hpp"

#include "files/lookup.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"

namespace kickwell::shipped {

std::optional<File> find(std::string_view path) { return findIn(root(), path); }

File read(std::string_view path) {
    auto file = find(path);
    if (!file) throw os::FileError(path, "is not among the game's files");
    return std::move(*file);
}

std::vector<std::string> list(std::string_view folder, std::string_view suffix) {
    return listIn(root(), folder, suffix);
}

const std::optional<std::filesystem::path>& root() {
    static const auto folder = rootNear(os::executableFolder());
    return folder;
}

} // namespace kickwell::shipped
