#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace kickwell {

/// Where one ruleset or mode is kept.
struct Location {
    std::string name;           ///< the file's name without its ending
    std::filesystem::path path; ///< on disk, or among the shipped files
    bool shipped = false;
};

/// All the files of one kind that have a name: the player's, and the shipped ones.
class FileCatalog {
public:
    /// `kind` is "ruleset" or "mode". `dataFolder` holds the player's "rulesets" and "modes".
    FileCatalog(std::string kind, const std::optional<std::filesystem::path>& dataFolder);

    [[nodiscard]] const std::string& kind() const { return kind_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& playerFolder() const {
        return playerFolder_;
    }

    /// Shipped files first, each replaced by the player's file of that name if there is one.
    [[nodiscard]] std::vector<Location> all() const;
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::optional<Location> findShipped(std::string_view name) const;
    [[nodiscard]] std::optional<Location> findName(std::string_view name) const;
    /// What a name or a path means. A path is relative to `folder`, and need not exist.
    [[nodiscard]] std::optional<Location> find(std::string_view reference,
                                               const std::filesystem::path& folder) const;
    /// The message for a `reference` that means nothing.
    [[nodiscard]] std::string unknown(std::string_view reference) const;

private:
    [[nodiscard]] std::vector<Location> shippedFiles() const;
    [[nodiscard]] std::vector<Location> playerFiles() const;

    std::string kind_;
    std::optional<std::filesystem::path> playerFolder_;
};

} // namespace kickwell
