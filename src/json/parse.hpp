#pragma once

#include "json/diagnostics.hpp"
#include "json/value.hpp"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>

namespace kickwell {
struct Location;
} // namespace kickwell

namespace kickwell::json {

struct Limits {
    std::size_t bytes = std::size_t{1} << 20U;
    std::size_t depth = 32;
};

/// Sees each value inside a document as soon as it is whole, with the keys and indices that lead to
/// it, and says whether the document keeps it. A large file can so be read in little memory.
using Sieve = std::function<bool(std::span<const std::string> path, const Value& value)>;

/// Parses one document from a file's bytes, in any encoding that `decodeText` takes; comments and
/// trailing commas are accepted. Messages call the file `name`. Bad syntax gives nothing; a
/// duplicate key is an error too, but the value is still returned so that more can be reported.
[[nodiscard]] std::optional<Value> parse(std::string_view bytes, const std::string& name,
                                         Diagnostics& diagnostics, Limits limits = {},
                                         Sieve sieve = {});
/// The same, but any error is thrown as `Error`.
[[nodiscard]] Value parse(std::string_view bytes, const std::string& name, Limits limits = {});

[[nodiscard]] std::optional<Value> parseFile(const std::filesystem::path& path,
                                             Diagnostics& diagnostics, Limits limits = {});
[[nodiscard]] Value parseFile(const std::filesystem::path& path, Limits limits = {});
/// A file of a catalogue, which may be a shipped one.
[[nodiscard]] std::optional<Value> parseFile(const Location& location, Diagnostics& diagnostics,
                                             Limits limits = {});

/// Parses documents that follow one another, up to the first one with bad syntax. `bytes` may be
/// a part of their file that starts at `firstLine`.
[[nodiscard]] std::vector<Value> parseStream(std::string_view bytes, const std::string& name,
                                             Diagnostics& diagnostics, Limits limits = {},
                                             int firstLine = 1);

/// A file's bytes. Reading stops just past the limit, so that parsing refuses a larger one quickly.
[[nodiscard]] std::optional<std::string> readBytes(const std::filesystem::path& path,
                                                   Diagnostics& diagnostics, Limits limits = {});
[[nodiscard]] std::string readBytes(std::istream& stream, Limits limits = {});

} // namespace kickwell::json
