#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The files under data/ and assets/, by paths such as "data/modes/sprint.json". A file on disk
/// beside the program comes first; otherwise the copy embedded at build time serves.
namespace kickwell::shipped {

struct File {
    std::string bytes;
    /// For diagnostics: the path on disk, or "<built-in>/data/...".
    std::string name;
    /// Where it is on disk, unless it is the embedded copy.
    std::optional<std::filesystem::path> path;
};

/// The file, or nothing if none is shipped at `path`; one that leaves data/ and assets/ never is.
/// Throws os::FileError if it is on disk but cannot be read.
[[nodiscard]] std::optional<File> find(std::string_view path);

/// As find(), but a missing file throws os::FileError too.
[[nodiscard]] File read(std::string_view path);

/// The sorted paths, ready for read(), of the files directly in `folder` ("data/modes") whose
/// names end with `suffix`.
[[nodiscard]] std::vector<std::string> list(std::string_view folder, std::string_view suffix = {});

/// The sorted paths of the folders directly in `folder` that hold a file called `mainFile`.
[[nodiscard]] std::vector<std::string> listFolders(std::string_view folder,
                                                   std::string_view mainFile);

/// The folder on disk that holds data/ and assets/, if the program is installed or in a checkout.
[[nodiscard]] const std::optional<std::filesystem::path>& root();

} // namespace kickwell::shipped
