#include "cli/input_file.hpp"

#include "base/path_text.hpp"

#include <iostream>

namespace kickwell::cli {

InputFile readInputFile(const std::string& argument, json::Limits limits) {
    if (argument.empty() || argument == "-") return {"<stdin>", json::readBytes(std::cin, limits)};
    const std::filesystem::path path = textPath(argument);
    json::Diagnostics diagnostics;
    std::optional<std::string> bytes = json::readBytes(path, diagnostics, limits);
    if (!bytes) throw json::Error(diagnostics);
    return {argument, std::move(*bytes), path.parent_path()};
}

} // namespace kickwell::cli
