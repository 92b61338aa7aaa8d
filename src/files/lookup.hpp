#pragma once

#include "files/shipped.hpp"

namespace kickwell::shipped {

/// What root() is for a program in `executableFolder`. Only a folder that is plainly ours counts,
/// so a program that links the library never reads its own data/ by accident.
[[nodiscard]] std::optional<std::filesystem::path>
rootNear(const std::filesystem::path& executableFolder);

/// find() and list(), given the folder on disk.
[[nodiscard]] std::optional<File> findIn(const std::optional<std::filesystem::path>& disk,
                                         std::string_view path);
[[nodiscard]] std::vector<std::string> listIn(const std::optional<std::filesystem::path>& disk,
                                              std::string_view folder, std::string_view suffix);

} // namespace kickwell::shipped
