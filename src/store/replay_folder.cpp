#include "store/replay_folder.hpp"

#include "base/hash.hpp"
#include "base/path_text.hpp"
#include "os/files.hpp"

#include <algorithm>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view replayFolderName = "replays";
constexpr std::size_t replayHashDigits = 8;

/// Names sort by date, and the hash keeps apart the games of one second.
std::string replayFileName(const ReplaySummary& summary, std::string_view text, bool isBest) {
    std::string date = dateText(summary.date);
    std::erase(date, ':');
    return date + '-' + fileNamePart(summary.mode) + '-' + fileNamePart(summary.rules) + '-' +
           hashOf(text).substr(0, replayHashDigits) + (isBest ? "-best.json" : ".json");
}

/// Whether `replayFileName` could have given this name to a game that was no best.
bool isOrdinaryReplayName(std::string_view name) {
    if (name.find("Z-") != std::string_view("2026-01-31T180509").size()) return false;
    const std::string_view stem = name.substr(0, name.rfind('.'));
    const std::string_view hash = stem.substr(stem.rfind('-') + 1);
    return hash.size() == replayHashDigits &&
           hash.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

} // namespace

fs::path ReplayFolder::folder() const { return data_->path / replayFolderName; }

std::string ReplayFolder::save(const Recorder& recorder, bool isBest) const {
    if (data_->path.empty()) return {};
    const Replay replay = recorder.replay();
    const std::string text = toText(replay);
    if (replay.length > maxReplayTicks || text.size() > maxReplayBytes) {
        data_->notices->add("The replay was not saved: the game is longer than a replay may be.");
        return {};
    }
    std::string name = replayFileName(replay.summary, text, isBest);
    try {
        os::writeFileAtomically(folder() / name, text);
    } catch (const os::FileError& error) {
        data_->notices->add("The replay was not saved. " + std::string(error.what()) + '.');
        name.clear();
    }
    return name;
}

std::optional<fs::path> ReplayFolder::find(const std::string& name) const {
    if (data_->path.empty() || name.find_first_of("/\\:") != std::string::npos) return std::nullopt;
    const fs::path path = folder() / textPath(name);
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? std::optional(path) : std::nullopt;
}

std::vector<fs::path> ReplayFolder::files() const {
    std::vector<fs::path> found;
    if (data_->path.empty()) return found;
    std::error_code error;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder(), error); !error && entry != fs::end(entry);
         entry.increment(error))
        if (entry->path().extension() == ".json" && entry->is_regular_file(ignored))
            found.push_back(entry->path());
    if (error && error != std::errc::no_such_file_or_directory)
        data_->notices->add(os::FileError(folder(), "cannot be listed", error).what());
    return found;
}

std::optional<ReplaySummary> ReplayFolder::summaryOf(const fs::path& path) const {
    if (auto summary = peekSummary(path)) return summary;
    const StoredFile file(*data_, replayFolderName / path.filename(), maxReplayBytes);
    const std::optional<json::Value> document = file.load();
    if (!document || document->members().empty()) return std::nullopt;
    try {
        return summaryFrom(*document);
    } catch (const json::Error& error) {
        file.report(error.diagnostics(), "It is not listed as a replay.");
        return std::nullopt;
    }
}

std::vector<ListedReplay> ReplayFolder::list(const std::set<std::string>& bests) const {
    std::vector<ListedReplay> listed;
    for (const fs::path& path : files())
        if (auto summary = summaryOf(path))
            listed.push_back(
                {path, std::move(*summary), bests.contains(pathText(path.filename()))});
    std::ranges::sort(listed, std::greater{}, [](const ListedReplay& replay) {
        return std::tie(replay.summary.date, replay.path);
    });
    return listed;
}

std::optional<Replay> ReplayFolder::open(const fs::path& path) const {
    try {
        return readReplay(path);
    } catch (const json::Error& error) {
        const StoredFile file(*data_, replayFolderName / path.filename(), maxReplayBytes);
        // Loading sets a file of the player's own aside if it is not even JSON, and says so.
        const bool isOwn = find(pathText(path.filename())) == path;
        const std::optional<json::Value> document = isOwn ? file.load() : std::nullopt;
        if (!document || !document->members().empty())
            data_->notices->add(pathText(path.filename()) + " cannot be played: " +
                                error.diagnostics().all().front().message + '.');
        return std::nullopt;
    }
}

void ReplayFolder::prune(std::size_t keep, const std::set<std::string>& spared,
                         const fs::path& latest) const {
    std::vector<fs::path> ordinary = files();
    std::erase_if(ordinary, [&spared](const fs::path& path) {
        const std::string name = pathText(path.filename());
        return !isOrdinaryReplayName(name) || spared.contains(name);
    });
    std::ranges::sort(ordinary, std::greater{});
    std::error_code ignored;
    // A file whose summary cannot be read may be a later release's.
    for (std::size_t index = keep; index < ordinary.size(); ++index)
        if (ordinary[index] != latest && peekSummary(ordinary[index]))
            fs::remove(ordinary[index], ignored);
}

} // namespace kickwell
