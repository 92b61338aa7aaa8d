#include "store/record_book.hpp"

#include "json/reader.hpp"

#include <algorithm>

namespace kickwell {

RecordBook::RecordBook(const StoreFolder& folder)
    : file_(folder, "records.json", maxRecordsBytes, 1,
            [this](std::string_view bytes, json::Diagnostics& syntax) {
                return parse(bytes, syntax);
            }),
      firstRead_(std::async(std::launch::async, [this] { return read(); })) {}

std::optional<json::Value> RecordBook::parse(std::string_view bytes, json::Diagnostics& syntax) {
    const std::size_t hash = std::hash<std::string_view>{}(bytes);
    if (hash == storedHash_) return json::Value::object();
    auto parsed = std::make_shared<RecordsFile>();
    std::optional<json::Value> top = parseRecords(bytes, *parsed, syntax);
    json::Diagnostics formatProblems;
    if (top && top->isObject() && json::checkFormat(*top, formatProblems) &&
        formatProblems.empty()) {
        stored_ = std::move(parsed);
        storedHash_ = hash;
    }
    return top;
}

bool RecordBook::read() {
    const std::optional<StoredFile::Contents> contents = file_.load();
    if (contents && contents->bytes.empty()) forgetStored();
    file_.report(stored_->problems, "That entry is left out.");
    publish();
    return contents && !contents->bytes.empty() && !stored_->problems.hasErrors();
}

void RecordBook::forgetStored() {
    stored_ = std::make_shared<RecordsFile>();
    storedHash_.reset();
}

bool RecordBook::refresh() {
    firstRead_.wait();
    return read();
}

RecordTables RecordBook::withUnsaved() const {
    RecordTables tables = stored_->tables;
    for (const RecordEntry& entry : unsaved_) enterIn(tables, entry);
    return tables;
}

void RecordBook::publish() {
    auto tables = unsaved_.empty() ? std::shared_ptr<const RecordTables>(stored_, &stored_->tables)
                                   : std::make_shared<const RecordTables>(withUnsaved());
    const std::scoped_lock lock(mutex_);
    tables_.swap(tables);
}

std::shared_ptr<const RecordTables> RecordBook::tablesIfRead() const {
    const std::scoped_lock lock(mutex_);
    return tables_;
}

std::shared_ptr<const RecordTables> RecordBook::tables() const {
    firstRead_.wait();
    return tablesIfRead();
}

std::set<std::string> RecordBook::replaysOfBests(std::size_t places) const {
    const std::shared_ptr<const RecordTables> all = tables();
    std::set<std::string> names;
    for (const auto& [key, table] : *all)
        for (std::size_t place = 0; place < std::min(places, table.bests.size()); ++place)
            names.insert(table.bests[place].replay);
    return names;
}

void RecordBook::enter(RecordEntry entry) {
    firstRead_.wait();
    unsaved_.push_back(std::move(entry));
    publish();
}

void RecordBook::save() {
    auto saved = std::make_shared<RecordsFile>();
    std::optional<std::size_t> hash;
    file_.rewrite([&](const StoredFile::Contents& old) {
        if (old.bytes.empty()) forgetStored();
        if (stored_->problems.hasErrors()) file_.keepCopy(old.bytes);
        saved->tables = withUnsaved();
        std::string bytes = recordsText(saved->tables, old.bytes, *stored_);
        hash = std::hash<std::string_view>{}(bytes);
        return bytes;
    });
    if (!hash) return; // There is no folder to save in.
    stored_ = std::move(saved);
    storedHash_ = hash;
    unsaved_.clear();
    publish();
}

} // namespace kickwell
