#pragma once

#include "json/parse.hpp"

#include <filesystem>
#include <string>

namespace kickwell::cli {

/// The FILE of a command, which is standard input if it is left out or given as "-".
struct InputFile {
    std::string name; ///< As messages show it.
    std::string bytes;
    std::filesystem::path folder; ///< What paths in it are relative to.
};

/// Throws `json::Error` if the file cannot be read.
[[nodiscard]] InputFile readInputFile(const std::string& argument, json::Limits limits);

} // namespace kickwell::cli
