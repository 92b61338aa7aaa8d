#include "store/replay_folder.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view replayFolderName = "replays";

} // namespace

fs::path ReplayFolder::folder() const { return data_->path / replayFolderName; }

void ReplayFolder::save(const std::string& name, std::string_view text) const {
    if (data_->path.empty()) return;
    // Renamed first, so that no crash can leave the game with two replays.
    std::error_code ignored;
    if (const auto old = findGame(gameIdOf(name))) fs::rename(*old, folder() / name, ignored);
    os::writeFileAtomically(folder() / name, text);
}

std::optional<fs::path> ReplayFolder::findGame(const std::string& id) const {
    for (const ReplayMark mark : {ReplayMark::None, ReplayMark::Best, ReplayMark::Abandoned})
        if (auto path = find(replayName(id, mark))) return path;
    return std::nullopt;
}

std::vector<std::string> ReplayFolder::abandonedRaces() const {
    std::vector<std::string> ids;
    for (const fs::path& path : files())
        if (const std::string name = pathText(path.filename());
            replayMarkOf(name) == ReplayMark::Abandoned)
            ids.push_back(gameIdOf(name));
    std::ranges::sort(ids, std::greater{});
    return ids;
}

void ReplayFolder::removeAbandonedRace(const std::string& id) const {
    std::error_code ignored;
    fs::remove(folder() / replayName(id, ReplayMark::Abandoned), ignored);
}

std::optional<fs::path> ReplayFolder::find(const std::string& name) const {
    if (data_->path.empty() || name.find_first_of("/\\:") != std::string::npos) return std::nullopt;
    const fs::path path = folder() / textPath(name);
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) ? std::optional(path) : std::nullopt;
}

std::optional<fs::path> ReplayFolder::findEvenRenamed(const std::string& name) const {
    if (auto path = find(name)) return path;
    const std::string digits = idDigitsOf(name);
    if (digits.empty()) return std::nullopt;
    for (const fs::path& path : files())
        if (const std::string other = pathText(path.filename());
            !replayMarkOf(other) && idDigitsOf(other) == digits)
            return path;
    return std::nullopt;
}

void ReplayFolder::rename(const std::string& name, std::string_view title) const {
    const fs::path from = folder() / textPath(name);
    if (title.empty() || title.starts_with('.') || printable(title) != title ||
        title.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos)
        throw os::FileError(
            from,
            R"(needs a name that has none of / \ : * ? " < > | and does not start with a dot)");
    const fs::path to = folder() / textPath(titledName(name, title));
    std::error_code error;
    if (fs::exists(to, error) && !fs::equivalent(from, to, error))
        throw os::FileError(from, "cannot take the name of another");
    fs::rename(from, to, error);
    if (error) throw os::FileError(from, "cannot be renamed", error);
}

void ReplayFolder::remove(const std::string& name) const {
    const fs::path path = folder() / textPath(name);
    std::error_code error;
    fs::remove(path, error);
    if (error) throw os::FileError(path, "cannot be deleted", error);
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
    const StoredFile file(*data_, replayFolderName / path.filename(), maxReplayBytes, replayFormat);
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents || contents->bytes.empty()) return std::nullopt;
    try {
        return summaryFrom(contents->document);
    } catch (const json::Error& error) {
        file.report(error.diagnostics(), "It is not listed as a replay.");
        return std::nullopt;
    }
}

std::vector<ListedReplay> ReplayFolder::list(const std::set<std::string>& bests) const {
    std::set<std::string> digitsOfBests;
    for (const std::string& name : bests) digitsOfBests.insert(idDigitsOf(name));
    digitsOfBests.erase("");
    std::vector<ListedReplay> listed;
    for (const fs::path& path : files()) {
        auto summary = summaryOf(path);
        if (!summary) continue;
        const std::string name = pathText(path.filename());
        const std::string title = printable(replayTitleOf(name));
        const bool isBest =
            bests.contains(name) || (!title.empty() && digitsOfBests.contains(idDigitsOf(name)));
        listed.push_back({path, std::move(*summary), isBest, title});
    }
    std::ranges::sort(listed, std::greater{}, [](const ListedReplay& replay) {
        return std::tie(replay.summary.date, replay.path);
    });
    return listed;
}

std::optional<Replay> ReplayFolder::open(const fs::path& path) const {
    try {
        return readReplay(path);
    } catch (const json::Error& error) {
        const StoredFile file(*data_, replayFolderName / path.filename(), maxReplayBytes,
                              replayFormat);
        // Loading sets a file of the player's own aside if it is not even JSON, and says so.
        const bool isOwn = find(pathText(path.filename())) == path;
        const std::optional<StoredFile::Contents> contents = isOwn ? file.load() : std::nullopt;
        if (!contents || !contents->bytes.empty())
            data_->notices->add(fmt::format(
                "{file} cannot be played: {cause}.", fmt::arg("file", pathText(path.filename())),
                fmt::arg("cause", error.diagnostics().all().front().message)));
        return std::nullopt;
    }
}

void ReplayFolder::prune(std::size_t keep, const std::set<std::string>& spared,
                         const std::string& latest) const {
    std::vector<fs::path> ordinary = files();
    std::erase_if(ordinary, [&spared](const fs::path& path) {
        const std::string name = pathText(path.filename());
        return replayMarkOf(name).value_or(ReplayMark::Best) == ReplayMark::Best ||
               spared.contains(gameIdOf(name));
    });
    std::ranges::sort(ordinary, std::greater{});
    std::error_code ignored;
    // A file whose summary cannot be read may be a later release's.
    for (std::size_t index = keep; index < ordinary.size(); ++index)
        if (gameIdOf(pathText(ordinary[index].filename())) != latest &&
            peekSummary(ordinary[index]))
            fs::remove(ordinary[index], ignored);
}

} // namespace kickwell
