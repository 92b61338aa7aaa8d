#include "files/shipped.hpp"

#include "files/embedded.hpp"
#include "files/lookup.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"

#include <set>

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

std::vector<std::string> listFolders(std::string_view folder, std::string_view mainFile) {
    std::set<std::string> folders;
    for (const Chunk& chunk : embeddedChunks()) {
        const std::filesystem::path path = chunk.path;
        if (path.filename() == mainFile && path.parent_path().parent_path() == folder)
            folders.insert(path.parent_path().generic_string());
    }
    if (const auto& disk = root()) {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(*disk / folder, ignored))
            if (std::filesystem::is_regular_file(entry.path() / mainFile, ignored))
                folders.insert((folder / entry.path().filename()).generic_string());
    }
    return {folders.begin(), folders.end()};
}

const std::optional<std::filesystem::path>& root() {
    static const auto folder = rootNear(os::executableFolder());
    return folder;
}

} // namespace kickwell::shipped
