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

/// A JSON file of the player's, of which nothing is ever lost: a broken one is set aside, one in a
/// newer format is left alone, and a write is all or nothing. Trouble becomes a notice.
class StoredFile {
public:
    /// Changes a document. If it reports an error, a copy of the old file is kept.
    using Edit = std::function<void(json::Value& document, json::Diagnostics& problems)>;

    /// `name` is relative to `folder`, which must outlive this.
    StoredFile(const StoreFolder& folder, const std::filesystem::path& name, std::size_t maxBytes);

    /// The file's object; an empty one if it is missing or has been set aside; nothing if it must
    /// be left alone.
    [[nodiscard]] std::optional<json::Value> load() const;

    /// Loads, edits and writes, while other copies of the game wait. Returns whether it is saved.
    [[nodiscard]] bool update(const Edit& edit) const;

    /// Tells the player of the first few problems in this file, and what comes of them.
    void report(const json::Diagnostics& problems, const std::string& consequence) const;

private:
    struct Reading {
        std::optional<json::Value> document; ///< Nothing if the file is broken.
        json::Diagnostics problems;
    };

    [[nodiscard]] Reading read() const;
    /// Needs the lock if the file is broken.
    [[nodiscard]] std::optional<json::Value> accept(const Reading& reading) const;
    [[nodiscard]] bool setAside(const json::Diagnostics& problems) const;
    void keepCopy() const;
    [[nodiscard]] std::filesystem::path freeNameAside() const;
    [[nodiscard]] std::string name() const;

    const StoreFolder* folder_;
    std::filesystem::path path_;
    std::size_t maxBytes_;
};

/// A part of a file name that stands for `name`: a few small letters, digits and hyphens.
[[nodiscard]] std::string fileNamePart(std::string_view name);

} // namespace kickwell
