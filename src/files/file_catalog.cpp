#include "files/file_catalog.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"

#include <algorithm>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

bool hasJsonEnding(const fs::path& path) {
    const std::string ending = lowerCase(pathText(path.extension()));
    return ending == ".json" || ending == ".jsonc";
}

Location locationOf(const fs::path& path, bool shipped = false) {
    return {pathText(path.stem()), path, shipped};
}

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

std::optional<Location> named(const std::vector<Location>& files, std::string_view name) {
    auto found = std::ranges::find(files, name, &Location::name);
    if (found == files.end())
        found = std::ranges::find(files, lowerCase(name),
                                  [](const Location& file) { return lowerCase(file.name); });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

} // namespace

FileCatalog::FileCatalog(std::string kind, const std::optional<fs::path>& dataFolder)
    : kind_(std::move(kind)) {
    if (dataFolder) playerFolder_ = *dataFolder / (kind_ + 's');
}

std::vector<Location> FileCatalog::shippedFiles() const {
    std::vector<Location> files;
    for (const std::string& path : shipped::list("data/" + kind_ + 's', ".json"))
        files.push_back(locationOf(textPath(path), true));
    return files;
}

std::vector<Location> FileCatalog::playerFiles() const {
    std::vector<Location> files;
    if (!playerFolder_) return files;
    std::error_code error;
    for (fs::directory_iterator entry(*playerFolder_, error), end; !error && entry != end;
         entry.increment(error)) {
        const Location file = locationOf(entry->path());
        if (hasJsonEnding(file.path) && !file.name.starts_with('.') && isFile(file.path))
            files.push_back(file);
    }
    std::ranges::sort(files, {}, &Location::path);
    return files;
}

std::vector<Location> FileCatalog::all() const {
    std::vector<Location> files = shippedFiles();
    for (const Location& own : playerFiles()) {
        const auto hidden = std::ranges::find_if(files, [&own](const Location& file) {
            return file.shipped && lowerCase(file.name) == lowerCase(own.name);
        });
        if (hidden == files.end())
            files.push_back(own);
        else
            *hidden = own;
    }
    return files;
}

std::optional<Location> FileCatalog::findShipped(std::string_view name) const {
    return named(shippedFiles(), name);
}

std::optional<Location> FileCatalog::findName(std::string_view name) const {
    const auto own = named(playerFiles(), name);
    return own ? own : findShipped(name);
}

std::optional<Location> FileCatalog::find(std::string_view reference,
                                          const fs::path& folder) const {
    if (auto location = findName(reference)) return location;
    const fs::path path = folder / textPath(reference);
    std::string slashed(reference);
    std::ranges::replace(slashed, '\\', '/');
    for (const fs::path& candidate :
         {path, folder / textPath(slashed), folder / textPath(slashed + ".json")})
        if (isFile(candidate)) return locationOf(candidate);
    const bool isPath = slashed.find('/') != std::string::npos || hasJsonEnding(path);
    return isPath ? std::optional(locationOf(path)) : std::nullopt;
}

std::vector<std::string> FileCatalog::names() const {
    std::vector<std::string> names;
    for (const Location& file : all()) names.push_back(file.name);
    return names;
}

std::string FileCatalog::unknown(std::string_view reference) const {
    return "unknown " + kind_ + ' ' + inQuotes(reference) + "; " + suggestion(reference, names());
}

} // namespace kickwell
