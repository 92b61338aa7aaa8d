#include "store/records.hpp"

#include "base/text.hpp"
#include "match/counters.hpp"
#include "match/medals.hpp"
#include "store/corrections.hpp"
#include "store/daily.hpp"
#include "store/replay_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

std::int64_t rankedValue(const GameResult& result, std::size_t index) {
    return index < result.ranked.size() ? result.ranked[index] : 0;
}

bool isBetterResult(const GameResult& result, const GameResult& other, const RecordTable& table) {
    if (table.rank == Mode::Rank::Counters) {
        for (std::size_t index = 0; index < table.ranking.size(); ++index) {
            const std::int64_t own = rankedValue(result, index);
            const std::int64_t theirs = rankedValue(other, index);
            if (own != theirs) return (own > theirs) == table.ranking[index].prefersMost;
        }
        return false;
    }
    if (table.rank == Mode::Rank::Time) return result.time < other.time;
    if (table.rank == Mode::Rank::Lines && result.lines != other.lines)
        return result.lines > other.lines;
    return result.score > other.score;
}

/// Giving up at once would take the least of anything, so then only a win is an achievement.
bool hasAchievedAnything(const GameResult& result, const RecordTable& table) {
    if (table.rank == Mode::Rank::Unranked) return false;
    if (table.rank == Mode::Rank::Time) return result.won;
    if (table.rank != Mode::Rank::Counters) return isBetterResult(result, {}, table);
    for (std::size_t index = 0; index < table.ranking.size(); ++index) {
        if (!table.ranking[index].prefersMost) break;
        if (rankedValue(result, index) > 0) return true;
    }
    return result.won && !table.ranking.empty() && !table.ranking.front().prefersMost;
}

/// At most `splitsKept` moments, evenly spread and ending with the last.
std::vector<Moment> splitsOf(std::span<const Moment> timeline) {
    std::vector<Moment> moments(timeline.begin(), timeline.end());
    if (moments.size() > splitsKept) {
        // Most races are measured in lines, so the moments of the clears matter most.
        const auto repeats = std::ranges::unique(moments, {}, &Moment::lines);
        moments.erase(repeats.begin(), repeats.end());
        if (moments.back() != timeline.back()) moments.push_back(timeline.back());
    }
    const std::size_t count = std::min(moments.size(), splitsKept);
    std::vector<Moment> splits;
    for (std::size_t split = 1; split <= count; ++split)
        splits.push_back(moments[split * moments.size() / count - 1]);
    return splits;
}

std::int64_t progressTowards(const Goal& goal, const Moment& moment) {
    if (goal.garbage) return moment.garbageCleared;
    if (goal.lines) return std::min(moment.lines, *goal.lines);
    if (goal.pieces) return std::min(moment.pieces, *goal.pieces);
    if (goal.score) return std::min(moment.score, *goal.score);
    return moment.lines;
}

int startLevelOf(const Ruleset& rules, std::optional<int> level) {
    return Progress::startingAt(rules, level.value_or(rules.firstLevel())).level;
}

bool hasLastLevel(const Ruleset& rules, const Mode& mode) {
    return mode.goal.lastLevel && rules.levels && rules.levels->last;
}

bool isSameGame(const GameResult& one, const GameResult& other) {
    return !one.replay.empty() && gameIdOf(one.replay) == gameIdOf(other.replay);
}

bool hasGame(const RecordTable& table, const GameResult& result) {
    const auto isIt = [&result](const GameResult& other) { return isSameGame(result, other); };
    return std::ranges::any_of(table.history, isIt) || std::ranges::any_of(table.bests, isIt);
}

/// Records keep only some of a game's totals.
std::optional<std::int64_t> keptTotal(Quantity quantity, const GameResult& result,
                                      const RecordTable& table) {
    for (std::size_t index = 0; index < table.ranking.size(); ++index)
        if (table.ranking[index].quantity == quantity) return rankedValue(result, index);
    if (quantity == Counter::Time) return result.time / std::chrono::milliseconds{1};
    if (quantity == Counter::Score) return result.score;
    if (quantity == Counter::Lines) return result.lines;
    if (quantity == Counter::Level) return result.level;
    if (quantity == Counter::Pieces) return result.pieces;
    return std::nullopt;
}

void trimHistory(RecordTable& table) {
    if (table.history.size() <= historyKept) return;
    const auto firstKept = table.history.end() - historyKept;
    std::for_each(table.history.begin(), firstKept,
                  [&table](const GameResult& game) { table.earlier.add(game); });
    table.history.erase(table.history.begin(), firstKept);
}

} // namespace

void PlayTotals::add(const GameResult& game) {
    add(PlayTotals{1, game.time / std::chrono::milliseconds{1}, game.pieces, game.lines,
                   game.keys});
}

void PlayTotals::add(const PlayTotals& other) {
    for (const auto figure : {&PlayTotals::games, &PlayTotals::milliseconds, &PlayTotals::pieces,
                              &PlayTotals::lines, &PlayTotals::keys})
        this->*figure = std::min(most, this->*figure + other.*figure);
}

std::optional<int> RecordTable::placeOf(const GameResult& result) const {
    if (!hasAchievedAnything(result, *this)) return std::nullopt;
    const auto beaten = std::ranges::find_if(
        bests, [&](const GameResult& other) { return isBetterResult(result, other, *this); });
    const auto ahead = static_cast<std::size_t>(beaten - bests.begin());
    return ahead < bestsKept ? std::optional(static_cast<int>(ahead) + 1) : std::nullopt;
}

std::optional<int> RecordTable::add(const GameResult& result, std::span<const Moment> timeline) {
    ++played;
    medal = std::max(medal, result.medal);
    history.push_back(result);
    trimHistory(*this);
    const std::optional<int> place = placeOf(result);
    if (!place) return place;
    bests.insert(bests.begin() + (*place - 1), result);
    if (bests.size() > bestsKept) bests.pop_back();
    if (place == 1) splits = splitsOf(timeline);
    return place;
}

void RecordTable::withdraw(const GameResult& result) {
    const auto isEarlier = [&result](const GameResult& other) {
        return other.unfinished && isSameGame(result, other);
    };
    std::erase_if(history, isEarlier);
    std::erase_if(bests, isEarlier);
}

void RecordTable::merge(const RecordTable& other) {
    const bool takesTheLead =
        !other.bests.empty() &&
        (bests.empty() || isBetterResult(other.bests.front(), bests.front(), *this));
    if (takesTheLead) splits = other.splits;
    played += other.played;
    medal = std::max(medal, other.medal);
    history.insert(history.end(), other.history.begin(), other.history.end());
    std::ranges::stable_sort(history, {}, &GameResult::date);
    earlier.add(other.earlier);
    trimHistory(*this);
    bests.insert(bests.end(), other.bests.begin(), other.bests.end());
    std::ranges::stable_sort(bests, {}, &GameResult::date);
    std::ranges::stable_sort(bests, [this](const GameResult& left, const GameResult& right) {
        return isBetterResult(left, right, *this);
    });
    bests.resize(std::min(bests.size(), bestsKept));
}

TableChoice tableChoice(const LoadedRuleset& rules, const LoadedMode& mode,
                        std::optional<int> level, bool endless) {
    RecordTable heading{.rules = printable(rules.rules->name),
                        .mode = printable(mode.mode->name),
                        .rank = mode.mode->rank,
                        .ranking = mode.mode->ranking,
                        .startLevel = startLevelOf(*rules.rules, level),
                        .endless = endless && hasLastLevel(*rules.rules, *mode.mode)};
    std::string ending = '-' + mode.recordKey;
    if (heading.startLevel != rules.rules->firstLevel())
        ending += fmt::format("-level-{}", heading.startLevel);
    if (heading.endless) ending += "-endless";
    heading.key = firstRecordKey(rules) + ending;
    return {std::move(heading), rules.recordKey + ending};
}

TableChoice dailyTableChoice(const LoadedRuleset& rules, const LoadedMode& mode) {
    TableChoice choice = tableChoice(rules, mode, std::nullopt, false);
    choice.heading.key += dailyTableEnding;
    choice.plainKey += dailyTableEnding;
    return choice;
}

TableChoice tableChoice(const Recorder& recorder) {
    if (isDailyGame(recorder)) return dailyTableChoice(recorder.rules(), recorder.mode());
    const GameSetup& setup = recorder.game().setup();
    return tableChoice(recorder.rules(), recorder.mode(), setup.level, setup.endless);
}

std::string tableKey(const LoadedRuleset& rules, const LoadedMode& mode, std::optional<int> level,
                     bool endless) {
    return tableChoice(rules, mode, level, endless).heading.key;
}

RecordTable tableIn(const RecordTables& tables, const TableChoice& choice) {
    const auto own = tables.find(choice.heading.key);
    RecordTable table = own == tables.end() ? choice.heading : own->second;
    table.rules = choice.heading.rules;
    table.mode = choice.heading.mode;
    table.rank = choice.heading.rank;
    table.ranking = choice.heading.ranking;
    if (const auto plain = tables.find(choice.plainKey); plain != tables.end() && plain != own)
        table.merge(plain->second);
    return table;
}

bool isTableOf(const RecordTable& table, const LoadedMode& mode) {
    // Modes that differ only in their "rules" have one record key.
    return mode.mode && table.mode == printable(mode.mode->name) &&
           table.key.find(mode.recordKey) != std::string::npos;
}

int medalOf(const GameResult& result, const RecordTable& table, const Mode& mode,
            const Ruleset& rules) {
    const auto totals = [&](Quantity quantity) { return keptTotal(quantity, result, table); };
    return std::max(result.medal, medalOf(mode, rules, result.won, totals));
}

int medalIn(const RecordTable& table, const Mode& mode, const Ruleset& rules) {
    int best = table.medal;
    for (const GameResult& result : table.bests)
        best = std::max(best, medalOf(result, table, mode, rules));
    return best;
}

void enterIn(RecordTables& tables, const RecordEntry& entry) {
    RecordTable table = tableIn(tables, entry.table);
    const bool wasCounted = entry.wasCounted || hasGame(table, entry.result);
    table.withdraw(entry.result);
    // A crash may leave a game to be continued although its end is in the records.
    if (hasGame(table, entry.result)) return;
    table.add(entry.result, entry.timeline);
    if (wasCounted && table.played > 1) --table.played;
    tables.erase(entry.table.plainKey);
    tables[entry.table.heading.key] = std::move(table);
}

GameResult resultOf(const Recorder& recorder) {
    const ReplaySummary summary = recorder.summary();
    const PlayerSummary& player = summary.players.front();
    const Lane& lane = recorder.game().lane();
    std::vector<std::int64_t> ranked;
    for (const RankKey& key : lane.setup().mode.ranking)
        ranked.push_back(totalOf(key.quantity, lane));
    return {.date = summary.date,
            .won = summary.outcome == Outcome::Won,
            .time = summary.time,
            .score = player.score,
            .lines = player.lines,
            .level = player.level,
            .pieces = player.pieces,
            .keys = player.keys,
            .unfinished = summary.outcome == Outcome::Unfinished,
            .ranked = std::move(ranked),
            .grade = printable(gradeOf(lane)),
            .medal = medalOf(lane)};
}

std::optional<std::chrono::microseconds> paceOf(const Recorder& recorder,
                                                const RecordTable& table) {
    const std::span<const Moment> timeline = recorder.timeline();
    if (table.rank != Mode::Rank::Time || timeline.empty()) return std::nullopt;
    const Goal& goal = recorder.game().setup().mode.goal;
    const auto progress = [&goal](const Moment& moment) { return progressTowards(goal, moment); };

    // Both games are timed to the best's latest split that this one has reached.
    const Moment* split = nullptr;
    std::int64_t reached = 0;
    for (const Moment& moment : table.splits) {
        if (progress(moment) <= reached || progress(moment) > progress(timeline.back())) continue;
        split = &moment;
        reached = progress(moment);
    }
    if (split == nullptr) return std::nullopt;
    return std::ranges::lower_bound(timeline, reached, {}, progress)->time - split->time;
}

} // namespace kickwell
