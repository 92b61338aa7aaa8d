#include "base/hash.hpp"
#include "base/path_text.hpp"
#include "replay/position_json.hpp"
#include "store/store_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>

namespace kickwell {
namespace {

/// A game that never ends begins a new replay after this, so that it always opens quickly.
constexpr Ticks longestResumedReplay = maxReplayTicks / 10;

constexpr std::string_view releasedGamesFolder = "positions";

std::string releasedFileName(const std::string& modeName, const std::string& rulesName) {
    return fmt::format("{}-{}-{:.8}.json", fileNamePart(modeName), fileNamePart(rulesName),
                       hashOf(modeName + '/' + rulesName));
}

/// The game of a `resume` mode as release 1.0 kept it: as much as fits the rules as they are now,
/// or if it `mustBeWhole`, all or nothing.
std::optional<ContinuedGame> releasedGame(const StoreFolder& data, GameSetup setup,
                                          const LoadedRuleset& rules, const LoadedMode& mode,
                                          bool mustBeWhole = false) {
    const std::filesystem::path name = std::filesystem::path{releasedGamesFolder} /
                                       releasedFileName(fileIdentity(mode), fileIdentity(rules));
    const StoredFile file(data, name, maxSmallFileBytes);
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents || contents->document["position"].isNull()) return std::nullopt;
    json::Diagnostics problems;
    Position position = readPosition({contents->document["position"], problems}, *rules.rules);
    const bool isBuried = startFrom(rules.rules, position).over().has_value();
    const json::Value kept = toJson(position, *rules.rules);
    const bool isCut =
        std::ranges::any_of(std::array{"blocks", "board", "hold", "queue"}, [&](const char* key) {
            return kept[key] != contents->document["position"][key];
        });
    if (mustBeWhole && (isBuried || isCut || !problems.empty())) return std::nullopt;
    file.report(problems, "The game goes on without that.");
    if (isBuried) position.board.reset();
    setup.start = std::move(position);
    ContinuedGame game{{std::move(setup), rules, mode}};
    if (!problems.hasErrors()) game.tag.claim->releasedPosition = data.path / name;
    return game;
}

/// The names of the files in which release 1.0 kept games, the oldest first.
std::vector<std::string> releasedFiles(const StoreFolder& data) {
    namespace fs = std::filesystem;
    if (data.path.empty()) return {};
    std::multimap<fs::file_time_type, std::string> byAge;
    std::error_code error;
    for (fs::directory_iterator entry(data.path / releasedGamesFolder, error);
         !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code ignored;
        byAge.emplace(entry->last_write_time(ignored), pathText(entry->path().filename()));
    }
    std::vector<std::string> names;
    names.reserve(byAge.size());
    for (auto& [time, name] : byAge) names.push_back(std::move(name));
    return names;
}

/// The mode and the ruleset for which such a file is named, if they are still there.
std::optional<std::pair<std::string, std::string>> ownersOf(const std::string& file,
                                                            std::span<const std::string> modes,
                                                            std::span<const std::string> rulesets) {
    for (const std::string& mode : modes) {
        if (!file.starts_with(fileNamePart(mode) + '-')) continue;
        for (const std::string& rules : rulesets)
            if (releasedFileName(mode, rules) == file) return std::pair{mode, rules};
    }
    return std::nullopt;
}

/// A game with files of its own, which takes the place of the one that `tag` stands for.
ContinuedGame successor(Recorder recorder, GameTag tag) {
    tag.claim = std::make_shared<GameClaim>(GameClaim{.forerunner = std::move(tag.claim)});
    return {std::move(recorder), std::move(tag)};
}

/// A game that never ends follows the player's handling and the edits of its files.
ContinuedGame broughtUpToDate(const ContinuedGame& game, const LoadedRuleset& rules,
                              const LoadedMode& mode, const Handling& handling) {
    const Recorder& old = game.recorder;
    const bool goesOn =
        old.rules().resolved == rules.resolved && old.mode().resolved == mode.resolved &&
        old.game().setup().handling[0] == handling && old.game().ticks() < longestResumedReplay;
    return goesOn ? game : successor(startingFrom(old, rules, mode, handling), game.tag);
}

std::optional<Recorder> restoreIfWhole(const std::optional<std::filesystem::path>& file,
                                       std::optional<Ticks> leastTicks) {
    if (!file || !leastTicks) return std::nullopt;
    try {
        const Replay replay = readReplay(*file);
        return replay.length >= *leastTicks ? restore(replay) : std::nullopt;
    } catch (const json::Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<ContinuedGame> Store::Parts::reopen(const std::string& id) {
    const std::shared_ptr<GameClaim> claim = leftGames.claim(id);
    const std::optional<Bookmark> mark = claim ? leftGames.open(claim) : std::nullopt;
    if (!mark) return std::nullopt;
    std::optional<Recorder> exact = restoreIfWhole(replays.findGame(id), mark->replayTicks);
    if (!exact) return successor(Recorder(mark->snapshot), mark->tag);
    if (!exact->game().isFinished()) return ContinuedGame{std::move(*exact), mark->tag};
    end(*exact, mark->tag);
    return std::nullopt;
}

std::vector<LeftGame> Store::leftGames() {
    const std::scoped_lock lock(parts_->saving);
    return parts_->leftGames.list();
}

void Store::adoptReleasedGames(const GameLoader& loader) {
    const std::scoped_lock lock(parts_->saving);
    const std::vector<std::string> files = releasedFiles(parts_->data);
    if (files.empty()) return;
    const std::vector<std::string> modes = loader.modeCatalog().names();
    const std::vector<std::string> rulesets = loader.rulesetCatalog().names();
    // A file that cannot be removed would otherwise come back at each start, ahead of its own
    // sequel.
    std::set<std::pair<std::string, std::string>> taken;
    for (const LeftGame& left : parts_->leftGames.list())
        taken.emplace(left.modeFile, left.rulesFile);
    for (const std::string& file : files) {
        const auto owners = ownersOf(file, modes, rulesets);
        if (!owners || taken.contains(*owners)) continue;
        const LoadedMode mode = loader.tryMode(owners->first);
        if (!mode.mode || !mode.mode->resume) continue;
        // The file has neither the level nor the goal that were chosen; the start screen has.
        if (mode.mode->chooseLevel || mode.mode->goal.lastLevel) continue;
        const LoadedRuleset rules = loader.tryRulesFor(mode, owners->second);
        if (!rules.rules) continue;
        const GameSetup setup{.seed = std::random_device{}()};
        if (const auto game = releasedGame(parts_->data, setup, rules, mode, true))
            parts_->keep(game->recorder, game->tag, true);
    }
}

void Store::countCutOffGames() {
    const std::scoped_lock lock(parts_->saving);
    std::vector<LeftGame> games = parts_->leftGames.list();
    std::ranges::reverse(games); // They are kept anew, and stay in their order.
    for (const LeftGame& left : games) {
        const auto game = left.awaitsCount ? parts_->reopen(left.id) : std::nullopt;
        if (game && !game->recorder.isResumed()) parts_->keep(game->recorder, game->tag, true);
    }
}

std::optional<ContinuedGame> Store::continueGame(const std::string& id, const Handling& handling) {
    const std::scoped_lock lock(parts_->saving);
    std::optional<ContinuedGame> game = parts_->reopen(id);
    if (!game || !game->recorder.mode().mode->resume) return game;
    return broughtUpToDate(*game, game->recorder.rules(), game->recorder.mode(), handling);
}

std::optional<ContinuedGame> Store::resumeGame(GameSetup setup, const LoadedRuleset& rules,
                                               const LoadedMode& mode) {
    const std::scoped_lock lock(parts_->saving);
    for (const LeftGame& left : parts_->leftGames.list()) {
        const bool isOfThese = !left.isBranch && !left.summary.players.front().isBot &&
                               left.rulesFile == fileIdentity(rules) &&
                               left.modeFile == fileIdentity(mode) &&
                               std::ssize(left.summary.players) == mode.mode->players;
        if (const auto game = isOfThese ? parts_->reopen(left.id) : std::nullopt)
            return broughtUpToDate(*game, rules, mode, setup.handling[0]);
    }
    return releasedGame(parts_->data, std::move(setup), rules, mode);
}

void Store::discardGame(const std::string& id) {
    const std::scoped_lock lock(parts_->saving);
    if (const auto claim = parts_->leftGames.claim(id)) parts_->leftGames.remove(*claim);
}

} // namespace kickwell
