#include "store/record_book.hpp"

namespace kickwell {
namespace {

constexpr std::size_t maxRecordsBytes = std::size_t{32} << 20U;

} // namespace

RecordBook::RecordBook(const StoreFolder& folder) : file_(folder, "records.json", maxRecordsBytes) {
    reload();
}

bool RecordBook::reload() {
    const std::optional<json::Value> document = unsaved_.empty() ? file_.load() : std::nullopt;
    if (!document) return false;
    json::Diagnostics problems;
    RecordTables tables = readRecords(*document, problems);
    file_.report(problems, "That entry is left out.");
    const std::scoped_lock lock(mutex_);
    tables_.swap(tables);
    return !problems.hasErrors();
}

std::optional<RecordTable> RecordBook::find(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = tables_.find(key);
    return found == tables_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<RecordTable> RecordBook::all() const {
    const std::scoped_lock lock(mutex_);
    std::vector<RecordTable> tables;
    tables.reserve(tables_.size());
    for (const auto& [key, table] : tables_) tables.push_back(table);
    return tables;
}

std::set<std::string> RecordBook::replaysOfBests(std::size_t places) const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> names;
    for (const auto& [key, table] : tables_)
        for (std::size_t place = 0; place < std::min(places, table.bests.size()); ++place)
            names.insert(table.bests[place].replay);
    return names;
}

RecordBook::Standing RecordBook::enterIn(RecordTables& tables, const Entry& entry) {
    RecordTable& table = tables.try_emplace(entry.heading.key, entry.heading).first->second;
    table.rules = entry.heading.rules;
    table.mode = entry.heading.mode;
    table.rank = entry.heading.rank;
    Standing standing;
    if (!table.bests.empty()) standing.previousBest = table.bests.front();
    standing.place = table.add(entry.result, entry.timeline);
    return standing;
}

RecordBook::Standing RecordBook::enter(const Recorder& recorder, const GameResult& result) {
    const std::span<const Moment> timeline = recorder.timeline();
    unsaved_.push_back({emptyTable(recorder), result, {timeline.begin(), timeline.end()}});

    // The file is read again, since another copy of the game may have added to it.
    RecordTables merged;
    Standing standing;
    const bool saved = file_.update([&](json::Value& document, json::Diagnostics& problems) {
        merged = readRecords(document, problems);
        for (const Entry& entry : unsaved_) standing = enterIn(merged, entry);
        writeRecords(document, merged);
    });

    const std::scoped_lock lock(mutex_);
    if (!saved) return enterIn(tables_, unsaved_.back());
    tables_.swap(merged);
    unsaved_.clear();
    return standing;
}

} // namespace kickwell
