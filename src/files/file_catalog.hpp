#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell {

/// Where one ruleset, mode, preset or theme is kept.
struct Location {
    std::string name;           ///< the file's name without its ending
    std::filesystem::path path; ///< on disk, or among the shipped files
    bool shipped = false;
};

/// All the files of one kind that have a name: the player's, then the shipped ones. Names match as
/// `sameName` says; if several files match, the one spelt most like the name wins.
///
/// It opens no file, and lists the player's folder again only when that has changed. Copies share
/// the listing, and any thread may use them.
class FileCatalog {
public:
    struct Layout {
        std::string kind; ///< what messages call one of them
        std::optional<std::filesystem::path> playerFolder;
        std::string shippedFolder; ///< such as "data/controls"
        /// If given, each entry is a folder that holds a file of this name.
        std::string mainFile;
    };

    explicit FileCatalog(Layout layout);
    /// For the kind "mode": "modes" in `dataFolder`, and the shipped "data/modes".
    FileCatalog(const std::string& kind, const std::optional<std::filesystem::path>& dataFolder);

    [[nodiscard]] const std::string& kind() const { return layout_.kind; }
    [[nodiscard]] const std::optional<std::filesystem::path>& playerFolder() const {
        return layout_.playerFolder;
    }

    /// Shipped files first, each replaced by the player's file of that name if there is one.
    [[nodiscard]] std::vector<Location> all() const;
    [[nodiscard]] std::vector<std::string> names() const;
    /// Each is sorted by path.
    [[nodiscard]] const std::vector<Location>& shippedFiles() const;
    [[nodiscard]] std::vector<Location> playerFiles() const;

    [[nodiscard]] std::optional<Location> findShipped(std::string_view name) const;
    [[nodiscard]] std::optional<Location> findName(std::string_view name) const;
    /// What a name or a path means. A path is relative to `folder`, and need not exist.
    [[nodiscard]] std::optional<Location> find(std::string_view reference,
                                               const std::filesystem::path& folder) const;

    /// The names to suggest from: the shipped ones, and the player's that sort close to `name`.
    [[nodiscard]] std::vector<std::string> namesNear(std::string_view name) const;
    /// The message for a `reference` that means nothing.
    [[nodiscard]] std::string unknown(std::string_view reference) const;

private:
    struct Listing;
    struct Cache;

    [[nodiscard]] const Listing& shippedListing() const;
    [[nodiscard]] std::shared_ptr<const Listing> playerListing() const;

    Layout layout_;
    std::shared_ptr<Cache> cache_;
};

} // namespace kickwell
