#include "json/parse.hpp"

#include "base/path_text.hpp"
#include "files/file_catalog.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"

#include <array>
#include <fstream>

namespace kickwell::json {

std::string readBytes(std::istream& stream, Limits limits) {
    std::string bytes;
    std::array<char, 16384> block{};
    while (stream && bytes.size() <= limits.bytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

std::optional<std::string> readBytes(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     Limits limits) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    std::string problem = "cannot read this file; check its permissions";
    if (status.type() == std::filesystem::file_type::not_found) {
        problem = "there is no such file";
    } else if (std::filesystem::is_directory(status)) {
        problem = "this is a folder; name a file in it";
    } else if (std::ifstream stream{path, std::ios::binary}) {
        std::string bytes = readBytes(stream, limits);
        if (!stream.bad()) return bytes;
    }
    diagnostics.fileError(pathText(path), problem);
    return std::nullopt;
}

std::optional<Value> parseFile(const std::filesystem::path& path, Diagnostics& diagnostics,
                               Limits limits) {
    const auto bytes = readBytes(path, diagnostics, limits);
    return bytes ? parse(*bytes, pathText(path), diagnostics, limits) : std::nullopt;
}

Value parseFile(const std::filesystem::path& path, Limits limits) {
    Diagnostics diagnostics;
    auto value = parseFile(path, diagnostics, limits);
    if (!value || diagnostics.hasErrors()) throw Error(diagnostics);
    return std::move(*value);
}

std::optional<Value> parseFile(const Location& location, Diagnostics& diagnostics, Limits limits) {
    if (!location.shipped) return parseFile(location.path, diagnostics, limits);
    try {
        const shipped::File file = shipped::read(location.path.generic_string());
        return parse(file.bytes, file.name, diagnostics, limits);
    } catch (const os::FileError& error) {
        diagnostics.fileError(pathText(location.path), error.cause());
        return std::nullopt;
    }
}

} // namespace kickwell::json
