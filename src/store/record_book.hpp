#pragma once

#include "store/records_json.hpp"
#include "store/stored_file.hpp"

#include <future>
#include <memory>
#include <set>

namespace kickwell {

/// records.json, and a copy in memory that any thread may read while one thread enters games.
class RecordBook {
public:
    /// Begins to read the file, on a thread of its own.
    explicit RecordBook(const StoreFolder& folder);

    /// Null until the file has been read. It never waits.
    [[nodiscard]] std::shared_ptr<const RecordTables> tablesIfRead() const;
    /// Waits until the file has been read.
    [[nodiscard]] std::shared_ptr<const RecordTables> tables() const;

    /// The names of the replays of each table's first `places`.
    [[nodiscard]] std::set<std::string> replaysOfBests(std::size_t places) const;

    /// Takes in what another copy of the game has saved. Returns whether the file is sound.
    bool refresh();

    /// The game counts at once, and is written by the next `save` that works.
    void enter(RecordEntry entry);
    /// Throws `os::FileError`.
    void save();

private:
    [[nodiscard]] std::optional<json::Value> parse(std::string_view bytes,
                                                   json::Diagnostics& syntax);
    bool read();
    void forgetStored();
    [[nodiscard]] RecordTables withUnsaved() const;
    void publish();

    StoredFile file_;
    std::shared_ptr<const RecordsFile> stored_ = std::make_shared<RecordsFile>();
    std::optional<std::size_t> storedHash_; ///< Of its bytes, which then need no parsing.
    std::vector<RecordEntry> unsaved_;
    mutable std::mutex mutex_; ///< Guards `tables_`, and is never held while the disk works.
    std::shared_ptr<const RecordTables> tables_;
    std::shared_future<bool> firstRead_;
};

} // namespace kickwell
