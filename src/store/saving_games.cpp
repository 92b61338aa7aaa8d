#include "store/daily.hpp"
#include "store/store_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

bool canSetRecord(const Recorder& recorder, const GameTag& tag) {
    const Game& game = recorder.game();
    const Mode::Rank rank = game.setup().mode.rank;
    return (!tag.isSeeded || isDailyGame(recorder)) && game.players() == 1 &&
           !recorder.entrant().isBot && recorder.isReproducible() && !recorder.isResumed() &&
           (game.isFinished() ? rank != Mode::Rank::Unranked : rank == Mode::Rank::Score);
}

/// A few pieces are no game, unless they finished it.
bool deservesReplay(const Recorder& recorder) {
    return recorder.isReproducible() &&
           (recorder.game().isFinished() || piecesRecorded(recorder) >= leastPiecesKept);
}

bool isAbandonedRace(const Recorder& recorder) {
    const Mode& mode = recorder.game().setup().mode;
    const bool onlyWinsCount = mode.rank == Mode::Rank::Time ||
                               (!mode.ranking.empty() && !mode.ranking.front().prefersMost);
    return !recorder.game().isFinished() && onlyWinsCount;
}

std::string replayNameOf(const Recorder& recorder, const GameClaim& claim) {
    if (claim.isBest) return replayName(claim.id, ReplayMark::Best);
    return replayName(claim.id,
                      isAbandonedRace(recorder) ? ReplayMark::Abandoned : ReplayMark::None);
}

GameClaim& namedClaim(const Recorder& recorder, const GameTag& tag) {
    if (tag.claim->id.empty()) tag.claim->id = newGameId(recorder.summary());
    return *tag.claim;
}

} // namespace

int piecesRecorded(const Recorder& recorder) {
    std::size_t most = 0;
    for (int seat = 0; seat < recorder.game().players(); ++seat)
        most = std::max(most, recorder.timeline(seat).size());
    return static_cast<int>(most);
}

SavedGame Store::saveGame(const Recorder& recorder, const GameTag& tag) {
    const std::scoped_lock lock(parts_->saving);
    return parts_->end(recorder, tag);
}

void Store::keepGame(const Recorder& recorder, const GameTag& tag) {
    const std::scoped_lock lock(parts_->saving);
    parts_->keep(recorder, tag, false);
}

void Store::leaveGame(const Recorder& recorder, const GameTag& tag) {
    const std::scoped_lock lock(parts_->saving);
    parts_->keep(recorder, tag, true);
}

// The bookmark is written or removed last, so that whatever a crash cuts short is done again.

SavedGame Store::Parts::end(const Recorder& recorder, const GameTag& tag) {
    const GameClaim& claim = namedClaim(recorder, tag);
    SavedGame saved = count(recorder, tag);
    countMatch(recorder, tag, saved);
    countDaily(recorder);
    backlog.cancel(claim.id + " bookmark");
    backlog.attempt(claim.id, [this, write = replayWriter(recorder, claim), own = tag.claim] {
        write();
        leftGames.remove(*own);
    });
    saved.replay = replays.find(saved.result.replay);
    if (isAbandonedRace(recorder)) pruneRaces(claim.id);
    pruneReplays(claim.id);
    return saved;
}

void Store::Parts::keep(const Recorder& recorder, const GameTag& tag, bool isLeft) {
    const GameClaim& claim = namedClaim(recorder, tag);
    const bool counts = deservesReplay(recorder) && canSetRecord(recorder, tag);
    if (counts && isLeft) count(recorder, tag);
    backlog.attempt(claim.id, replayWriter(recorder, claim));
    backlog.attempt(claim.id + " bookmark",
                    [this, own = tag.claim, isLeft,
                     text = LeftGames::bookmarkText(recorder, tag, counts && !isLeft)] {
                        leftGames.save(*own, text);
                        if (isLeft) own->lock.reset();
                    });
    if (isLeft) pruneReplays(claim.id);
}

SavedGame Store::Parts::count(const Recorder& recorder, const GameTag& tag) {
    GameClaim& claim = *tag.claim;
    SavedGame saved{.result = resultOf(recorder),
                    .counted = deservesReplay(recorder) && canSetRecord(recorder, tag)};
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

void Store::Parts::countMatch(const Recorder& recorder, const GameTag& tag, SavedGame& saved) {
    const std::optional<Matchup> matchup = matchupOf(recorder);
    if (!matchup || tag.isSeeded || !recorder.game().isFinished()) return;
    const std::string table = matchTableKey(recorder.rules(), recorder.mode());
    backlog.attempt(tag.claim->id + " match", [this, table, against = *matchup, id = tag.claim->id,
                                               isWon = recorder.game().winner() == 0] {
        enterMatch(matchesFile, table, against, id, isWon);
    });
    const MatchRecords all = readMatchRecords(matchesFile, table);
    if (const auto found = all.find(*matchup); found != all.end()) saved.matchScore = found->second;
}

void Store::Parts::countDaily(const Recorder& recorder) {
    if (recorder.game().isFinished() && isDailyGame(recorder))
        achieve(dailyList, dayText(dayOf(recorder.summary().date)));
}

void Store::Parts::achieve(const std::string& list, const std::string& item) {
    backlog.attempt(fmt::format("progress {} {}", list, item),
                    [this, list, item] { enterAchievement(progressFile, list, item); });
}

Backlog::Save Store::Parts::replayWriter(const Recorder& recorder, const GameClaim& claim) {
    if (!deservesReplay(recorder)) return [] {};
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

void Store::Parts::pruneRaces(const std::string& latest) const {
    std::vector<std::string> races = replays.abandonedRaces();
    const std::set<std::string> left = leftGames.ids();
    // A race that waits to be continued is not abandoned yet.
    std::erase_if(races, [&left](const auto& id) { return left.contains(id); });
    std::ranges::stable_partition(races, [&latest](const auto& id) { return id == latest; });
    for (std::size_t index = abandonedRacesKept; index < races.size(); ++index)
        replays.removeAbandonedRace(races[index]);
}

void Store::Parts::pruneReplays(const std::string& latest) {
    std::unique_lock lock(settingsInUse);
    const auto most = static_cast<std::size_t>(settings.keepReplays);
    lock.unlock();
    // Only fresh, sound records can say which replays are bests.
    if (most == 0 || !replays.findGame(latest) || !records.refresh()) return;
    std::set<std::string> spared = leftGames.ids();
    for (const std::string& name : records.replaysOfBests(bestsKept)) spared.insert(gameIdOf(name));
    replays.prune(most, spared, latest);
}

} // namespace kickwell
