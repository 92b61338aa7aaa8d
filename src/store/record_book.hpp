#pragma once

#include "store/records_json.hpp"
#include "store/stored_file.hpp"

#include <set>

namespace kickwell {

/// records.json, and a copy in memory that any thread may read while one thread enters a game.
class RecordBook {
public:
    /// Where a game stands in its table.
    struct Standing {
        std::optional<int> place;
        std::optional<GameResult> previousBest;
    };

    explicit RecordBook(const StoreFolder& folder);

    /// Reads the file again. Returns whether it is sound and holds every game entered.
    bool reload();

    [[nodiscard]] std::optional<RecordTable> find(const std::string& key) const;
    [[nodiscard]] std::vector<RecordTable> all() const;

    /// The names of the replays of each table's first `places`.
    [[nodiscard]] std::set<std::string> replaysOfBests(std::size_t places) const;

    /// A game that cannot be saved still counts, and is saved with the next one.
    Standing enter(const Recorder& recorder, const GameResult& result);

private:
    struct Entry {
        RecordTable heading; ///< With no games in it.
        GameResult result;
        std::vector<Moment> timeline;
    };

    static Standing enterIn(RecordTables& tables, const Entry& entry);

    StoredFile file_;
    std::vector<Entry> unsaved_;
    mutable std::mutex mutex_; ///< Guards `tables_`, and is never held while the disk works.
    RecordTables tables_;
};

} // namespace kickwell
