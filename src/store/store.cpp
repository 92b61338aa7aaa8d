#include "store/store.hpp"

#include "base/hash.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "replay/position_json.hpp"
#include "store/backlog.hpp"
#include "store/record_book.hpp"
#include "json/edit.hpp"

#include <fmt/format.h>

#include <iostream>

namespace kickwell {
namespace {

constexpr std::size_t maxSmallFileBytes = std::size_t{1} << 20U;

std::filesystem::path folderIfAny(std::filesystem::path (*find)()) {
    try {
        return find();
    } catch (const os::FileError&) {
        return {};
    }
}

bool canSetRecord(const Recorder& recorder, const GameTag& tag) {
    const Game& game = recorder.game();
    const Mode::Rank rank = game.setup().mode.rank;
    return tag.exclusion == Exclusion::None && game.seats().size() == 1 &&
           recorder.isReproducible() && !recorder.isResumed() &&
           (game.isFinished() ? rank != Mode::Rank::Unranked : rank == Mode::Rank::Score);
}

std::string replayNameOf(const Recorder& recorder, const GameClaim& claim) {
    if (claim.isBest) return replayName(claim.id, ReplayMark::Best);
    const Game& game = recorder.game();
    const bool isAbandoned = !game.isFinished() && game.setup().mode.rank == Mode::Rank::Time;
    return replayName(claim.id, isAbandoned ? ReplayMark::Abandoned : ReplayMark::None);
}

/// By the names of the two files and not by their values, so that an edit keeps the position.
StoredFile positionFile(const StoreFolder& data, const LoadedFile& rules, const LoadedFile& mode) {
    const std::string& rulesName = rules.name.empty() ? rules.recordKey : rules.name;
    const std::string& modeName = mode.name.empty() ? mode.recordKey : mode.name;
    const std::string name =
        fmt::format("{}-{}-{:.8}.json", fileNamePart(modeName), fileNamePart(rulesName),
                    hashOf(modeName + '/' + rulesName));
    return {data, std::filesystem::path("positions") / name, maxSmallFileBytes};
}

} // namespace

struct Store::Parts {
    Parts(const std::filesystem::path& configFolder, const std::filesystem::path& dataFolder)
        : config{configFolder, "settings.lock", &notices}, data{dataFolder, "data.lock", &notices} {
    }

    Mailbox notices;
    StoreFolder config;
    StoreFolder data;
    RecordBook records{data};
    ReplayFolder replays{data};
    StoredFile settingsFile{config, "settings.json", maxSmallFileBytes};

    std::mutex settingsInUse;
    Settings settings; ///< As last loaded or saved.

    std::mutex saving; ///< Lets one thread at a time write.
    Backlog backlog{saving, notices};

    /// Enters a game in the records, if it belongs there.
    SavedGame count(const Recorder& recorder, const GameTag& tag);
    /// What writes the replay as it is now.
    Backlog::Save replayWriter(const Recorder& recorder, const GameClaim& claim);
    void pruneReplays(const std::string& latest);
};

SavedGame Store::Parts::count(const Recorder& recorder, const GameTag& tag) {
    GameClaim& claim = *tag.claim;
    SavedGame saved{.result = resultOf(recorder), .counted = canSetRecord(recorder, tag)};
    saved.result.paused = tag.wasPaused;
    if (recorder.isReproducible()) saved.result.replay = replayNameOf(recorder, claim);
    if (saved.counted) records.refresh();
    const TableChoice choice = tableChoice(recorder);
    saved.table = tableIn(*records.tables(), choice);
    saved.table.withdraw(saved.result);
    if (!saved.table.bests.empty()) saved.previousBest = saved.table.bests.front();
    if (!saved.counted) return saved;

    saved.place = saved.table.placeOf(saved.result);
    claim.isBest = claim.isBest || saved.place == 1;
    saved.result.replay = replayNameOf(recorder, claim);
    const std::span<const Moment> timeline = recorder.timeline();
    records.enter({choice, saved.result, {timeline.begin(), timeline.end()}, claim.isCounted});
    claim.isCounted = true;
    backlog.attempt("records", [this] { records.save(); });
    saved.table = tableIn(*records.tables(), choice);
    return saved;
}

Backlog::Save Store::Parts::replayWriter(const Recorder& recorder, const GameClaim& claim) {
    if (!recorder.isReproducible()) return [] {};
    const Replay replay = recorder.replay();
    std::string text = toText(replay);
    if (replay.length > maxReplayTicks || text.size() > maxReplayBytes) {
        notices.addOnce("The replay was not saved: the game is longer than a replay may be.");
        return [] {};
    }
    return [this, name = replayNameOf(recorder, claim), text = std::move(text)] {
        replays.save(name, text);
    };
}

void Store::Parts::pruneReplays(const std::string& latest) {
    std::unique_lock lock(settingsInUse);
    const auto keep = static_cast<std::size_t>(settings.keepReplays);
    lock.unlock();
    // Only fresh, sound records can say which replays are bests.
    if (keep == 0 || !replays.findGame(latest) || !records.refresh()) return;
    std::set<std::string> spared;
    for (const std::string& name : records.replaysOfBests(bestsKept)) spared.insert(gameIdOf(name));
    replays.prune(keep, spared, latest);
}

Store::Store() : Store(folderIfAny(os::configFolder), folderIfAny(os::dataFolder)) {}

Store::Store(const std::filesystem::path& configFolder, const std::filesystem::path& dataFolder)
    : parts_(std::make_unique<Parts>(configFolder, dataFolder)) {
    if (!configFolder.empty() && !dataFolder.empty()) return;
    constexpr std::string_view notice =
        "There is no home folder, so settings and games cannot be saved.";
    parts_->notices.add(notice);
    std::cerr << fmt::format("kickwell: {}\n", notice);
}

Store::~Store() = default;

std::vector<std::string> Store::takeNotices() { return parts_->notices.take(); }

Settings Store::loadSettings() {
    const std::scoped_lock lock(parts_->settingsInUse);
    json::Diagnostics problems;
    const auto contents = parts_->settingsFile.load();
    parts_->settings = contents ? readSettings(contents->document, problems) : Settings{};
    parts_->settingsFile.report(problems, "The default is used instead.");
    return parts_->settings;
}

void Store::saveSettings(const Settings& settings) {
    const std::scoped_lock saving(parts_->saving);
    parts_->backlog.attempt("settings", [&parts = *parts_, settings] {
        const std::scoped_lock lock(parts.settingsInUse);
        if (settings == parts.settings) return;
        parts.settingsFile.rewrite([&](const StoredFile::Contents& old) {
            if (old.bytes.empty()) return json::toPretty(toJson(settings));
            json::Value document = old.document;
            writeChanges(document, parts.settings, settings);
            return json::edited(old.bytes, old.document, document);
        });
        parts.settings = settings;
    });
}

RecordTable Store::table(const std::string& key) const {
    const std::shared_ptr<const RecordTables> tables = parts_->records.tables();
    return tables->contains(key) ? tables->at(key) : RecordTable{.key = key};
}

RecordTables Store::tables() const { return *parts_->records.tables(); }

std::shared_ptr<const RecordTables> Store::tablesIfRead() const {
    return parts_->records.tablesIfRead();
}

SavedGame Store::saveGame(const Recorder& recorder, const GameTag& tag) {
    const std::scoped_lock lock(parts_->saving);
    GameClaim& claim = *tag.claim;
    if (claim.id.empty()) claim.id = newGameId(recorder.summary());
    SavedGame saved = parts_->count(recorder, tag);
    parts_->backlog.attempt(claim.id, parts_->replayWriter(recorder, claim));
    saved.replay = replayPath(saved.result);
    parts_->pruneReplays(claim.id);
    return saved;
}

std::vector<ListedReplay> Store::listReplays() {
    return parts_->replays.list(parts_->records.replaysOfBests(1));
}

std::optional<Replay> Store::openReplay(const std::filesystem::path& path) {
    return parts_->replays.open(path);
}

std::optional<std::filesystem::path> Store::replayPath(const GameResult& result) const {
    return parts_->replays.find(result.replay);
}

void Store::keepPosition(const Recorder& recorder) {
    const Game& game = recorder.game();
    if (!game.setup().mode.resume) return;
    const json::Value position =
        game.isFinished() ? json::Value{} : toJson(positionOf(game.engine()), game.rules());
    const std::scoped_lock lock(parts_->saving);
    parts_->backlog.attempt(
        "position",
        [position, file = positionFile(parts_->data, recorder.rules(), recorder.mode())] {
            file.update([&position](json::Value& document) {
                document.set("format", 1);
                document.set("position", position);
            });
        });
}

std::optional<Position> Store::keptPosition(const LoadedRuleset& rules, const LoadedMode& mode) {
    if (!mode.mode->resume) return std::nullopt;
    const StoredFile file = positionFile(parts_->data, rules, mode);
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents || contents->document["position"].isNull()) return std::nullopt;
    json::Diagnostics problems;
    Position position = readPosition({contents->document["position"], problems}, *rules.rules);
    file.report(problems, "The game goes on without that.");
    if (startFrom(rules.rules, position).over()) position.board.reset();
    return position;
}

} // namespace kickwell
