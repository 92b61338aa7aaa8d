#pragma once

#include "store/mailbox.hpp"
#include "json/diagnostics.hpp"
#include "json/value.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace kickwell {

/// A folder of the player's. Its path is empty if there is none; then nothing is read or written.
struct StoreFolder {
    std::filesystem::path path;
    std::string lockName; ///< Of the file by which running copies take turns.
    Mailbox* notices = nullptr;
};

/// A JSON file of the player's, of which nothing is ever lost: a broken one is set aside, one that
/// cannot be read or is in a newer format is left alone, and a write is all or nothing.
class StoredFile {
public:
    /// No bytes and an empty object, if the file is missing or broken.
    struct Contents {
        std::string bytes;
        json::Value document = json::Value::object();
    };

    using Parser =
        std::function<std::optional<json::Value>(std::string_view bytes, json::Diagnostics&)>;

    /// `name` is relative to `folder`, which must outlive this.
    StoredFile(const StoreFolder& folder, const std::filesystem::path& name, std::size_t maxBytes,
               int newestFormat = 1, Parser parser = {});

    /// Nothing if the file must be left alone. Trouble becomes a notice.
    [[nodiscard]] std::optional<Contents> load() const;

    /// Loads the file and writes the bytes that `edit` gives, while other copies of the game wait.
    /// Throws `os::FileError`.
    void rewrite(const std::function<std::string(const Contents&)>& edit) const;

    /// Keeps a copy of a file that is about to lose parts. Throws `os::FileError`.
    void keepCopy(std::string_view bytes) const;

    /// The member of `parent` that has the type of `empty`, or else that in its place. If another
    /// value is so replaced, a copy of `old` is kept. Throws `os::FileError`.
    json::Value& partOf(json::Value& parent, std::string_view key, json::Value empty,
                        const Contents& old) const;

    /// Tells the player of the first few problems in this file, and what comes of them.
    void report(const json::Diagnostics& problems, std::string_view consequence) const;

private:
    struct Reading {
        Contents contents;
        json::Diagnostics problems;
        bool isBroken = false;
    };

    /// Throws `os::FileError` if the file must be left alone.
    [[nodiscard]] Reading read() const;
    /// Needs the lock. Throws `os::FileError`.
    void setAside(const Reading& broken) const;
    [[nodiscard]] std::filesystem::path freeNameAside() const;
    [[nodiscard]] std::string name() const;

    const StoreFolder* folder_;
    std::filesystem::path path_;
    std::size_t maxBytes_;
    int newestFormat_;
    Parser parser_;
};

/// A part of a file name that stands for `name`: a few small letters, digits and hyphens.
[[nodiscard]] std::string fileNamePart(std::string_view name);

} // namespace kickwell
