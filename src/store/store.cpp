#include "store/store.hpp"

#include "base/hash.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "replay/position_json.hpp"
#include "store/record_book.hpp"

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

bool canSetRecord(const Recorder& recorder) {
    const Game& game = recorder.game();
    return game.isFinished() && game.seats().size() == 1 && recorder.isReproducible() &&
           !recorder.isResumed() && game.setup().mode.rank != Mode::Rank::Unranked;
}

/// By the names of the two files and not by their values, so that an edit keeps the position.
StoredFile positionFile(const StoreFolder& data, const LoadedFile& rules, const LoadedFile& mode) {
    const std::string& rulesName = rules.name.empty() ? rules.recordKey : rules.name;
    const std::string& modeName = mode.name.empty() ? mode.recordKey : mode.name;
    const std::string name = fileNamePart(modeName) + '-' + fileNamePart(rulesName) + '-' +
                             hashOf(modeName + '/' + rulesName).substr(0, 8) + ".json";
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

    std::mutex saving; ///< Guards `settings`, and lets one thread at a time enter a game.
    Settings settings; ///< As last loaded or saved.
};

Store::Store() : Store(folderIfAny(os::configFolder), folderIfAny(os::dataFolder)) {}

Store::Store(const std::filesystem::path& configFolder, const std::filesystem::path& dataFolder)
    : parts_(std::make_unique<Parts>(configFolder, dataFolder)) {
    if (configFolder.empty() || dataFolder.empty())
        parts_->notices.add("There is no home folder, so settings and games cannot be saved.");
}

Store::~Store() = default;

std::vector<std::string> Store::takeNotices() { return parts_->notices.take(); }

Settings Store::loadSettings() {
    const std::scoped_lock lock(parts_->saving);
    json::Diagnostics problems;
    const auto document = parts_->settingsFile.load();
    parts_->settings = document ? readSettings(*document, problems) : Settings{};
    parts_->settingsFile.report(problems, "The default is used instead.");
    return parts_->settings;
}

void Store::saveSettings(const Settings& settings) {
    const std::scoped_lock lock(parts_->saving);
    if (settings == parts_->settings) return;
    const auto edit = [&](json::Value& document, json::Diagnostics& /*problems*/) {
        const bool isNew = document.members().size() == 1; // It has only its format.
        if (isNew) document = toJson(settings);
        writeChanges(document, parts_->settings, settings);
    };
    if (parts_->settingsFile.update(edit)) parts_->settings = settings;
}

RecordTable Store::table(const std::string& key) const {
    return parts_->records.find(key).value_or(RecordTable{.key = key});
}

std::vector<RecordTable> Store::tables() const { return parts_->records.all(); }

SavedGame Store::saveGame(const Recorder& recorder, bool counts) {
    const std::scoped_lock lock(parts_->saving);
    SavedGame saved{.result = resultOf(recorder), .counted = counts && canSetRecord(recorder)};
    saved.table = parts_->records.find(tableKey(recorder)).value_or(emptyTable(recorder));
    if (!saved.table.bests.empty()) saved.previousBest = saved.table.bests.front();
    if (!recorder.isReproducible()) return saved;

    // The replay goes first, so that no record points to a file that a crash kept from the disk.
    const bool isBest = saved.counted && saved.table.placeOf(saved.result) == 1;
    saved.result.replay = parts_->replays.save(recorder, isBest);
    saved.replay = replayPath(saved.result);
    if (saved.counted) {
        const RecordBook::Standing standing = parts_->records.enter(recorder, saved.result);
        saved.place = standing.place;
        saved.previousBest = standing.previousBest;
        saved.table = table(saved.table.key);
    }
    // Only fresh, sound records can say which replays are bests.
    const auto keep = static_cast<std::size_t>(parts_->settings.keepReplays);
    if (keep > 0 && saved.replay && parts_->records.reload())
        parts_->replays.prune(keep, parts_->records.replaysOfBests(bestsKept), *saved.replay);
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
    const auto edit = [&game](json::Value& document, json::Diagnostics& problems) {
        // Reading the old position finds out whether it is damaged, and so to be kept.
        std::ignore = readPosition({document["position"], problems}, game.rules());
        document.erase("position");
        if (!game.isFinished())
            document.set("position", toJson(positionOf(game.engine()), game.rules()));
    };
    std::ignore = positionFile(parts_->data, recorder.rules(), recorder.mode()).update(edit);
}

std::optional<Position> Store::keptPosition(const LoadedRuleset& rules, const LoadedMode& mode) {
    if (!mode.mode->resume) return std::nullopt;
    const StoredFile file = positionFile(parts_->data, rules, mode);
    const std::optional<json::Value> document = file.load();
    if (!document || (*document)["position"].isNull()) return std::nullopt;
    json::Diagnostics problems;
    Position position = readPosition({(*document)["position"], problems}, *rules.rules);
    file.report(problems, "The game goes on without that.");
    if (startFrom(rules.rules, position).over()) position.board.reset();
    return position;
}

} // namespace kickwell
