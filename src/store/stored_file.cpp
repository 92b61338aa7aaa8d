#include "store/stored_file.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

namespace kickwell {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostProblemsTold = 3;
constexpr std::size_t longestFileNamePart = 24;

std::string sentenceOf(const json::Diagnostic& problem) {
    if (problem.line == 0) return problem.message;
    return "line " + std::to_string(problem.line) + ": " + problem.message +
           (problem.pointer.empty() ? "" : " (" + problem.pointer + ')');
}

} // namespace

StoredFile::StoredFile(const StoreFolder& folder, const fs::path& name, std::size_t maxBytes)
    : folder_(&folder), path_(folder.path / name), maxBytes_(maxBytes) {}

std::string StoredFile::name() const { return pathText(path_.filename()); }

StoredFile::Reading StoredFile::read() const {
    Reading reading;
    std::error_code ignored;
    const fs::file_status status = fs::status(path_, ignored);
    if (status.type() == fs::file_type::not_found) return {json::Value::object()};
    if (!fs::is_regular_file(status)) {
        reading.problems.fileError(name(), "it is not a file that can be opened");
        return reading;
    }
    reading.document = json::parseFile(path_, reading.problems, {.bytes = maxBytes_});
    if (reading.document && !reading.document->isObject()) {
        reading.problems.error(reading.document->place(), "it should hold an object, { ... }");
        reading.document.reset();
    }
    return reading;
}

std::optional<json::Value> StoredFile::accept(const Reading& reading) const {
    if (!reading.document)
        return setAside(reading.problems) ? std::optional(json::Value::object()) : std::nullopt;
    // A format that is no number at all may be a later release's too.
    json::Diagnostics problems;
    if (json::checkFormat(*reading.document, problems) && problems.empty()) return reading.document;
    report(problems, "It is left untouched, and nothing is saved in it.");
    return std::nullopt;
}

fs::path StoredFile::freeNameAside() const {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path aside = path_;
        aside += ".broken-" + std::to_string(number);
        if (!fs::exists(fs::symlink_status(aside, ignored))) return aside;
    }
}

bool StoredFile::setAside(const json::Diagnostics& problems) const {
    const fs::path aside = freeNameAside();
    std::error_code error;
    fs::rename(path_, aside, error);
    const std::string outcome =
        error ? "It is left untouched." : "It has been set aside as " + pathText(aside) + '.';
    folder_->notices->addOnce(name() + " cannot be read: " + sentenceOf(problems.all().front()) +
                              ". " + outcome);
    return !error;
}

void StoredFile::keepCopy() const {
    const fs::path aside = freeNameAside();
    os::writeFileAtomically(aside, os::readFile(path_, maxBytes_));
    folder_->notices->add("Parts of " + name() + " cannot be read. It is kept as it was in " +
                          pathText(aside) + '.');
}

std::optional<json::Value> StoredFile::load() const {
    if (folder_->path.empty()) return std::nullopt;
    const Reading reading = read();
    if (reading.document) {
        report(reading.problems, "The first is used.");
        return accept(reading);
    }
    try {
        // Another copy may have replaced the file since, and that one must not be set aside.
        const os::FileLock lock(folder_->path / folder_->lockName);
        return accept(read());
    } catch (const os::FileError&) {
        report(reading.problems, "It is left untouched.");
        return std::nullopt;
    }
}

bool StoredFile::update(const Edit& edit) const {
    if (folder_->path.empty()) return false;
    try {
        const os::FileLock lock(folder_->path / folder_->lockName);
        Reading reading = read();
        std::optional<json::Value> document = accept(reading);
        if (!document) return false;
        document->set("format", 1);
        edit(*document, reading.problems);
        if (reading.document && reading.problems.hasErrors()) keepCopy();
        const std::string text = json::toPretty(*document);
        if (text.size() > maxBytes_) throw os::FileError(path_, "would be too large to read again");
        os::writeFileAtomically(path_, text);
        return true;
    } catch (const os::FileError& error) {
        folder_->notices->add(name() + " was not saved. " + error.what() + '.');
        return false;
    }
}

void StoredFile::report(const json::Diagnostics& problems, const std::string& consequence) const {
    const std::size_t count = std::min(problems.all().size(), mostProblemsTold);
    for (std::size_t index = 0; index < count; ++index) {
        const json::Diagnostic& problem = problems.all()[index];
        folder_->notices->addOnce(name() + ", " + sentenceOf(problem) +
                                  (problem.message.ends_with('?') ? " " : ". ") + consequence);
    }
}

std::string fileNamePart(std::string_view name) {
    std::string part;
    for (const char letter : lowerCase(name.substr(0, longestFileNamePart))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            part += letter;
        else if (!part.empty() && !part.ends_with('-'))
            part += '-';
    }
    if (part.ends_with('-')) part.pop_back();
    return part.empty() ? "custom" : part;
}

} // namespace kickwell
