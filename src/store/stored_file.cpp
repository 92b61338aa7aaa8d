#include "store/stored_file.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostProblemsTold = 3;
constexpr std::size_t longestFileNamePart = 24;

std::string sentenceOf(const std::string& file, const json::Diagnostic& problem) {
    std::string_view pattern = "{file}, line {line}: {message} ({pointer}).";
    if (problem.pointer.empty()) pattern = "{file}, line {line}: {message}.";
    if (problem.message.ends_with('?')) pattern = "{file}, line {line}: {message}";
    if (problem.line == 0) pattern = "{file}: {message}.";
    return fmt::format(fmt::runtime(pattern), fmt::arg("file", file),
                       fmt::arg("line", problem.line), fmt::arg("message", problem.message),
                       fmt::arg("pointer", problem.pointer));
}

bool isLink(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

} // namespace

StoredFile::StoredFile(const StoreFolder& folder, const fs::path& name, std::size_t maxBytes,
                       int newestFormat, Parser parser)
    : folder_(&folder), path_(folder.path / name), maxBytes_(maxBytes), newestFormat_(newestFormat),
      parser_(std::move(parser)) {}

std::string StoredFile::name() const { return pathText(path_.filename()); }

StoredFile::Reading StoredFile::read() const {
    std::error_code ignored;
    const fs::file_status status = fs::status(path_, ignored);
    if (status.type() == fs::file_type::not_found) return {};
    if (fs::is_other(status)) throw os::FileError(path_, "is not an ordinary file");

    Reading reading{{os::readFile(path_, maxBytes_)}};
    const std::string& bytes = reading.contents.bytes;
    std::optional<json::Value> document =
        parser_ ? parser_(bytes, reading.problems)
                : json::parse(bytes, name(), reading.problems, {.bytes = maxBytes_});
    if (document && !document->isObject())
        reading.problems.error(document->place(), "it should hold an object, { ... }");
    reading.isBroken = !document || !document->isObject();
    if (reading.isBroken) return reading;

    // A format that is no number at all may be a later release's too.
    json::Diagnostics problems;
    if (!json::checkFormat(*document, problems, newestFormat_) || !problems.empty())
        throw os::FileError(path_, problems.all().front().message);
    reading.contents.document = std::move(*document);
    return reading;
}

fs::path StoredFile::freeNameAside() const {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path aside = path_;
        aside += fmt::format(".broken-{}", number);
        if (!fs::exists(fs::symlink_status(aside, ignored))) return aside;
    }
}

void StoredFile::setAside(const Reading& broken) const {
    const fs::path aside = freeNameAside();
    std::error_code error;
    if (isLink(path_))
        os::writeFileAtomically(aside, broken.contents.bytes);
    else
        fs::rename(path_, aside, error);
    if (error) throw os::FileError(path_, "is broken, and cannot be set aside", error);
    report(broken.problems,
           fmt::format("It has been set aside as {file}.", fmt::arg("file", pathText(aside))));
}

void StoredFile::keepCopy(std::string_view bytes) const {
    const fs::path aside = freeNameAside();
    os::writeFileAtomically(aside, bytes);
    folder_->notices->add(
        fmt::format("Parts of {file} cannot be read. It is kept as it was in {copy}.",
                    fmt::arg("file", name()), fmt::arg("copy", pathText(aside))));
}

json::Value& StoredFile::partOf(json::Value& parent, std::string_view key, json::Value empty,
                                const Contents& old) const {
    json::Value* found = parent.find(key);
    if (found != nullptr && found->type() == empty.type()) return *found;
    if (found != nullptr) keepCopy(old.bytes);
    return parent.set(key, std::move(empty));
}

std::optional<StoredFile::Contents> StoredFile::load() const {
    if (folder_->path.empty()) return std::nullopt;
    try {
        Reading reading = read();
        if (!reading.isBroken) {
            report(reading.problems, "The first is used.");
            return std::move(reading.contents);
        }
        // What a link leads to is kept elsewhere, and stays there until something must be saved.
        if (isLink(path_)) {
            report(reading.problems, "It is not used.");
            return Contents{};
        }
        // Another copy may have replaced the file since, and that one must not be set aside.
        const os::FileLock lock(folder_->path / folder_->lockName);
        reading = read();
        if (!reading.isBroken) return std::move(reading.contents);
        setAside(reading);
        return Contents{};
    } catch (const os::FileError& error) {
        folder_->notices->addOnce(fmt::format("{file} is left untouched: {cause}.",
                                              fmt::arg("file", name()),
                                              fmt::arg("cause", error.cause())));
        return std::nullopt;
    }
}

void StoredFile::rewrite(const std::function<std::string(const Contents&)>& edit) const {
    if (folder_->path.empty()) return;
    const os::FileLock lock(folder_->path / folder_->lockName);
    Reading reading = read();
    if (reading.isBroken) {
        setAside(reading);
        reading.contents = {};
    }
    const std::string bytes = edit(reading.contents);
    if (bytes.size() > maxBytes_) throw os::FileError(path_, "would be too large to read again");
    if (bytes != reading.contents.bytes) os::writeFileAtomically(path_, bytes);
}

void StoredFile::report(const json::Diagnostics& problems, std::string_view consequence) const {
    const std::size_t count = std::min(problems.all().size(), mostProblemsTold);
    for (std::size_t index = 0; index < count; ++index)
        folder_->notices->addOnce(
            fmt::format("{} {}", sentenceOf(name(), problems.all()[index]), consequence));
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
