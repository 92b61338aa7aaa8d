#include "json/diagnostics.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <tuple>

namespace kickwell::json {
namespace {

constexpr std::ptrdiff_t mostOfOneSeverity = 100;

std::string excerptAt(const Place& place) {
    constexpr std::size_t width = 110;
    constexpr std::size_t lead = 70;
    const std::string line = place.lineText();
    if (trimmed(line).empty()) return {};
    const auto column = static_cast<std::size_t>(place.column() - 1);
    const std::size_t first = column >= width ? column - lead : 0;
    return "    " + printable(characters(line, first, width)) + "\n    " +
           std::string(column - first, ' ') + '^';
}

Diagnostics oneError(const Place& place, const std::string& message) {
    Diagnostics diagnostics;
    diagnostics.error(place, message);
    return diagnostics;
}

} // namespace

std::string Diagnostic::headline() const {
    std::string text = file;
    if (line > 0) text += ':' + std::to_string(line) + ':' + std::to_string(column);
    if (!text.empty()) text += ": ";
    text += (severity == Severity::Error ? "error: " : "warning: ") + message;
    return pointer.empty() ? text : text + " (" + pointer + ')';
}

void Diagnostics::error(const Place& place, const std::string& message) {
    ++errorCount_;
    report(Severity::Error, place, message);
}

void Diagnostics::warning(const Place& place, const std::string& message) {
    report(Severity::Warning, place, message);
}

void Diagnostics::fileError(const std::string& file, const std::string& message) {
    ++errorCount_;
    add({.file = printable(file), .message = printable(message)});
}

void Diagnostics::append(const Diagnostics& other) {
    errorCount_ += other.errorCount_;
    overflowed_ = overflowed_ || other.overflowed_;
    for (const Diagnostic& diagnostic : other.all_) add(diagnostic);
}

bool Diagnostics::hasRoomFor(Severity severity) const {
    return std::ranges::count(all_, severity, &Diagnostic::severity) < mostOfOneSeverity;
}

void Diagnostics::report(Severity severity, const Place& place, const std::string& message) {
    // Finding a line takes a pass over the file, so it is not done for what would be dropped.
    if (!hasRoomFor(severity)) {
        overflowed_ = true;
        return;
    }
    add({severity, printable(place.file()), place.line(), place.column(), printable(message),
         printable(place.pointer()), excerptAt(place)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (std::ranges::find(all_, diagnostic) != all_.end()) return;
    const auto later = std::ranges::find_if(all_, [&diagnostic](const Diagnostic& other) {
        return other.file == diagnostic.file &&
               std::tie(other.line, other.column) > std::tie(diagnostic.line, diagnostic.column);
    });
    all_.insert(later, std::move(diagnostic));
}

std::string Diagnostics::text() const {
    std::string text;
    for (const Diagnostic& diagnostic : all_) {
        text += diagnostic.headline() + '\n';
        if (!diagnostic.excerpt.empty()) text += diagnostic.excerpt + '\n';
    }
    return overflowed_ ? text + "There are more problems; mend these to see them.\n" : text;
}

void Diagnostics::throwIfErrors() const {
    if (hasErrors()) throw Error(*this);
}

Error::Error(const Diagnostics& diagnostics)
    : std::runtime_error(std::string(trimmed(diagnostics.text()))),
      diagnostics_(std::make_shared<const Diagnostics>(diagnostics)) {}

Error::Error(const Place& place, const std::string& message) : Error(oneError(place, message)) {}

} // namespace kickwell::json
