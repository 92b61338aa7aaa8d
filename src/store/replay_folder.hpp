#pragma once

#include "replay/recorder.hpp"
#include "store/stored_file.hpp"

#include <set>

namespace kickwell {

struct ListedReplay {
    std::filesystem::path path;
    ReplaySummary summary;
    bool isBest = false; ///< It heads its table.
};

/// The folder "replays" of the player's data.
class ReplayFolder {
public:
    explicit ReplayFolder(const StoreFolder& data) : data_(&data) {}

    /// Returns the new file's name, or an empty one after a notice. A best says so in its name,
    /// which keeps it from being pruned even if the records are lost.
    [[nodiscard]] std::string save(const Recorder& recorder, bool isBest) const;

    /// Nothing unless `name` is just the name of a file that is in the folder.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name) const;

    [[nodiscard]] std::vector<ListedReplay> list(const std::set<std::string>& bests) const;
    [[nodiscard]] std::optional<Replay> open(const std::filesystem::path& path) const;

    /// Removes all but the newest `keep` of the files that still have the name that `save` gave
    /// them. Bests and `spared` ones stay, and do not count. `latest` stays whatever its date.
    void prune(std::size_t keep, const std::set<std::string>& spared,
               const std::filesystem::path& latest) const;

private:
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    [[nodiscard]] std::optional<ReplaySummary> summaryOf(const std::filesystem::path& path) const;

    const StoreFolder* data_;
};

} // namespace kickwell
