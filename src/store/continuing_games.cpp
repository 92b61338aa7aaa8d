#include "base/hash.hpp"
#include "replay/position_json.hpp"
#include "store/store_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

/// A game that never ends begins a new replay after this, so that it always opens quickly.
constexpr Ticks longestResumedReplay = maxReplayTicks / 10;

/// The game of a `resume` mode as release 1.0 kept it: as much as fits the rules as they are now.
std::optional<ContinuedGame> releasedGame(const StoreFolder& data, GameSetup setup,
                                          const LoadedRuleset& rules, const LoadedMode& mode) {
    const std::string& rulesName = fileIdentity(rules);
    const std::string& modeName = fileIdentity(mode);
    const std::filesystem::path name =
        fmt::format("positions/{}-{}-{:.8}.json", fileNamePart(modeName), fileNamePart(rulesName),
                    hashOf(modeName + '/' + rulesName));
    const StoredFile file(data, name, maxSmallFileBytes);
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents || contents->document["position"].isNull()) return std::nullopt;
    json::Diagnostics problems;
    Position position = readPosition({contents->document["position"], problems}, *rules.rules);
    file.report(problems, "The game goes on without that.");
    if (startFrom(rules.rules, position).over()) position.board.reset();
    setup.start = std::move(position);
    ContinuedGame game{{std::move(setup), rules, mode}};
    if (!problems.hasErrors()) game.tag.claim->releasedPosition = data.path / name;
    return game;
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
