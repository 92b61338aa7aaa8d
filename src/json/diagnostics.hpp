#pragma once

#include "json/place.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace kickwell::json {

enum class Severity : std::uint8_t { Warning, Error };

/// One problem in a file. All its text is safe to print.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    int line = 0; ///< 0 for a problem with the file as a whole
    int column = 0;
    std::string message;
    std::string pointer;
    std::string excerpt; ///< the source line, and below it a caret

    /// `FILE:LINE:COLUMN: error: message (/pointer)`.
    [[nodiscard]] std::string headline() const;

    bool operator==(const Diagnostic&) const = default;
};

/// Collects every problem of one run, in file order and without repeats.
class Diagnostics {
public:
    void error(const Place& place, const std::string& message);
    void warning(const Place& place, const std::string& message);
    /// An error about a file as a whole, such as that it cannot be read.
    void fileError(const std::string& file, const std::string& message);
    void append(const Diagnostics& other);

    [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }
    [[nodiscard]] bool empty() const { return all_.empty(); }
    [[nodiscard]] bool hasErrors() const { return errorCount_ > 0; }
    /// How often an error was reported, repeats included: compare it before and after a step.
    [[nodiscard]] std::size_t errorCount() const { return errorCount_; }
    /// Every headline with its excerpt, each line ending in a line feed.
    [[nodiscard]] std::string text() const;

    /// Throws `Error` if any problem is an error.
    void throwIfErrors() const;

private:
    void report(Severity severity, const Place& place, const std::string& message);
    void add(Diagnostic diagnostic);

    std::vector<Diagnostic> all_;
    /// For each file, the line and column of its last problem.
    std::map<std::string, std::pair<int, int>> furthest_;
    std::array<std::size_t, 2> keptBySeverity_{};
    std::size_t errorCount_ = 0;
    bool overflowed_ = false;
};

/// A refused file. `what()` is the diagnostics' text, without the last line feed.
class Error : public std::runtime_error {
public:
    explicit Error(const Diagnostics& diagnostics);
    Error(const Place& place, const std::string& message);

    [[nodiscard]] const Diagnostics& diagnostics() const { return *diagnostics_; }

private:
    std::shared_ptr<const Diagnostics> diagnostics_;
};

} // namespace kickwell::json
