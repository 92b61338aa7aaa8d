#include "app/ui/hud.hpp"

#include "app/render/hud_style.hpp"
#include "app/render/words.hpp"
#include "app/ui/play_log.hpp"
#include "match/counters.hpp"
#include "match/hud_items.hpp"
#include "match/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr std::size_t mostGoalsShown = 4;

/// A drought is alarming once it has lasted about as long as two bags.
constexpr int bagsInLongDrought = 2;

bool hasLives(const Lane& lane) {
    return lane.setup().mode.lives > 1 || valueOf(Counter::Lives, lane) > 1;
}

bool hasGrades(const Lane& lane) {
    return !lane.setup().rules->grades.empty() || !lane.setup().mode.grades.empty();
}

std::vector<std::string> usualHudNames(const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    const bool isRace = mode.rank == Mode::Rank::Time;
    std::vector<std::string> names;
    const auto add = [&](bool isUsual, HudItem item) {
        if (isUsual) names.emplace_back(infoOf(item).name);
    };
    for (const HudItem item : {HudItem::Goal, HudItem::Callouts, HudItem::Badges, HudItem::Grade})
        add(true, item);
    if (hasLives(lane)) names.emplace_back(counterNames[indexOf(Counter::Lives)]);
    add(!isRace, HudItem::Score);
    add(levelMatters(lane), HudItem::Level);
    add(true, HudItem::Lines);
    // What records compare is what the player is playing for.
    for (const RankKey& key : mode.ranking)
        if (key.quantity != Counter::Stages && key.quantity != Counter::Time)
            applyHudList(names, {&key.name, 1});
    add(isRace, HudItem::Pace);
    add(true, HudItem::PiecesPerSecond);
    add(true, HudItem::TimePlayed);
    return names;
}

std::string nextGradeText(const Lane& lane) {
    const std::vector<Grade>& grades = lane.engine().rules().grades;
    const std::int64_t next = valueOf(Counter::Grade, lane);
    if (next >= std::ssize(grades) || grades[next].score <= lane.engine().score()) return "";
    return fmt::format("Next at {score}", fmt::arg("score", groupedDigits(grades[next].score)));
}

std::vector<Stat> sectionStats(const Lane& lane, const PlayLog& log, const ThemeColors& colors) {
    const Ruleset& rules = lane.engine().rules();
    if (!rules.levels || !levelMatters(lane)) return {};
    const Sections& sections = lane.modeState().stage.sections;
    const int length = lane.setup().mode.sectionLevels;
    const int top = rules.levels->max;
    const bool isAtTop = lane.engine().level() >= top && sections.finished > 0;
    // Each is named by the level at which it ends.
    int number = (isAtTop ? (top - 1) / length + 1 : sections.number) -
                 static_cast<int>(log.sectionTimes().size());
    std::vector<Stat> stats;
    const auto add = [&](Ticks time, std::optional<Color> color) {
        stats.push_back({fmt::to_string(std::min(top, ++number * length)),
                         clockText(timeOf(rules, time)), color});
    };
    for (const Ticks time : log.sectionTimes()) add(time, std::nullopt);
    if (!isAtTop) add(lane.timePlayed() - sections.start, colors.accent);
    return stats;
}

Stat quadRateStat(const Statistics& statistics) {
    constexpr std::size_t quad = 4;
    std::int64_t all = 0;
    std::int64_t inQuads = 0;
    for (const auto& byLines : statistics.clears)
        for (std::size_t lines = 1; lines < byLines.size(); ++lines) {
            const std::int64_t cleared = byLines[lines] * static_cast<std::int64_t>(lines);
            all += cleared;
            inQuads += lines >= quad ? cleared : 0;
        }
    return {std::string{infoOf(HudItem::QuadRate).label},
            all == 0 ? "–" : fmt::format("{rate}%", fmt::arg("rate", inQuads * 100 / all))};
}

Stat droughtStat(const Engine& engine, const PlayLog& log, const ThemeColors& colors) {
    const Ruleset& rules = engine.rules();
    const std::vector<PieceId> longest = longestPieces(rules);
    const std::optional<Piece> piece = engine.piece();
    const int drought = piece && std::ranges::count(longest, piece->id) > 0 ? 0 : log.drought();
    return {longest.size() == 1
                ? fmt::format("{piece} drought", fmt::arg("piece", rules.pieces[longest[0]].name))
                : std::string{infoOf(HudItem::Drought).label},
            groupedDigits(drought),
            drought >= bagsInLongDrought * std::ssize(rules.pieces) ? colors.danger : colors.text};
}

Stat paceStat(std::chrono::microseconds pace, const ThemeColors& colors) {
    const bool isAhead = pace.count() <= 0;
    return {std::string{infoOf(HudItem::Pace).label},
            fmt::format(fmt::runtime(isAhead ? "−{seconds}" : "+{seconds}"),
                        fmt::arg("seconds", rateText(std::abs(Seconds{pace}.count()), 1))),
            isAhead ? colors.good : colors.danger};
}

Stat speedStat(int pieces, double seconds) {
    return {.label = std::string{infoOf(HudItem::PiecesPerSecond).label},
            .value = rateText(pieces, seconds),
            .showsTempo = true};
}

/// Turns the names of a single player's items into their figures.
class HudComposer {
public:
    HudComposer(const Canvas& canvas, const Game& game, const PlayLog& log,
                const Coaching& coaching)
        : colors_(canvas.colors()), game_(game), lane_(game.lane()), log_(log), coaching_(coaching),
          names_(hudNamesFor(canvas, lane_)) {
        if (coaching.isFinesseAsked && !has(HudItem::FinesseFaults))
            names_.emplace_back(infoOf(HudItem::FinesseFaults).name);
    }

    SideStats compose() {
        addGoals();
        for (const std::string& name : names_) addFigure(name);
        if (has(HudItem::Grade) && hasGrades(lane_))
            stats_.grade = {std::string{infoOf(HudItem::Grade).label},
                            quantityText(Counter::Grade, valueOf(Counter::Grade, lane_), lane_),
                            has(HudItem::NextGrade) ? nextGradeText(lane_) : ""};
        if (has(HudItem::SectionTimes)) stats_.sections = sectionStats(lane_, log_, colors_);
        if (has(HudItem::PieceCounts)) stats_.pieceCounts = log_.pieceCounts(game_.rules());
        stats_.hasPreviewAbove = has(HudItem::PreviewAbove);
        stats_.hasPivot = has(HudItem::RotationCenter);
        stats_.hasCallouts = has(HudItem::Callouts);
        stats_.hasBadges = has(HudItem::Badges);
        return std::move(stats_);
    }

private:
    [[nodiscard]] bool has(HudItem item) const {
        return std::ranges::find(names_, infoOf(item).name) != names_.end();
    }

    /// Without the large number, the goal is still told, in a small one.
    void addGoals() {
        std::vector<GoalStat> goals = goalStats(lane_);
        if (goals.empty() && has(HudItem::Goal)) goals.push_back(rankedStat(lane_));
        goals.resize(std::min(goals.size(), mostGoalsShown));
        for (GoalStat& goal : goals) {
            if (goal.quantity) told_.push_back(*goal.quantity);
            if (has(HudItem::Goal) && !stats_.goal)
                stats_.goal = std::move(goal.large);
            else
                stats_.left.push_back(std::move(goal.small));
        }
    }

    void addFigure(const std::string& name) {
        const Mode& mode = lane_.setup().mode;
        const std::optional<Quantity> quantity = quantityNamed(name, mode);
        if (quantity && std::ranges::count(told_, *quantity) > 0) return;
        const bool isTally = quantity && quantity->kind == Quantity::Kind::Tally;
        if (const std::optional<HudItem> item = hudItemNamed(name); item && !isTally) {
            if (std::optional<Stat> stat = figureOf(*item)) stats_.left.push_back(std::move(*stat));
        } else if (quantity && quantity->kind != Quantity::Kind::Fact) {
            stats_.left.push_back({labelOf(*quantity, mode),
                                   quantityText(*quantity, totalOf(*quantity, lane_), lane_)});
        }
    }

    /// Nothing for an item that is no plain figure, or has nothing to say in this game.
    [[nodiscard]] std::optional<Stat> figureOf(HudItem item) const {
        const Statistics& counts = lane_.statistics();
        const double seconds = std::chrono::duration<double>(game_.playTime()).count();
        const std::string label{infoOf(item).label};
        switch (item) {
        case HudItem::Score:
            return Stat{label, groupedDigits(lane_.engine().score()), std::nullopt, true};
        case HudItem::Level:
            if (!lane_.engine().rules().levels) return std::nullopt;
            return Stat{label, fmt::to_string(shownLevel(lane_))};
        case HudItem::Lines: return Stat{label, groupedDigits(lane_.engine().lines())};
        case HudItem::TimePlayed: return Stat{label, clockText(game_.playTime())};
        case HudItem::Pieces: return Stat{label, groupedDigits(counts.pieces)};
        case HudItem::Pace:
            if (!coaching_.pace) return std::nullopt;
            return paceStat(*coaching_.pace, colors_);
        case HudItem::PiecesPerSecond: return speedStat(counts.pieces, seconds);
        case HudItem::KeysPerPiece: return Stat{label, rateText(counts.keys, counts.pieces)};
        case HudItem::AttackPerMinute: return Stat{label, rateText(counts.attack, seconds / 60, 1)};
        case HudItem::FinesseFaults:
            if (!coaching_.finesseFaults) return std::nullopt;
            return Stat{label, groupedDigits(*coaching_.finesseFaults)};
        case HudItem::QuadRate: return quadRateStat(counts);
        case HudItem::Drought: return droughtStat(lane_.engine(), log_, colors_);
        default: return std::nullopt;
        }
    }

    const ThemeColors& colors_;
    const Game& game_;
    const Lane& lane_;
    const PlayLog& log_;
    const Coaching& coaching_;
    std::vector<std::string> names_;
    std::vector<Quantity> told_; ///< By the goal.
    SideStats stats_;
};

} // namespace

bool levelMatters(const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    return lane.engine().rules().levels && (mode.levelUp || mode.chooseLevel);
}

std::chrono::microseconds playTimeOf(const Game& game, int seat) {
    std::chrono::microseconds time = game.playTime();
    for (const RoundResult& round : game.roundResults()) time -= round.time - round.timesIn[seat];
    if (game.status() != Game::Status::Playing) return time;
    Ticks longest = 0;
    for (int other = 0; other < game.players(); ++other)
        longest = std::max(longest, game.lane(other).timePlayed());
    return time - timeOf(game.rules(), longest) +
           timeOf(game.rules(), game.lane(seat).timePlayed());
}

std::vector<std::string> hudNamesFor(const Canvas& canvas, const Lane& lane) {
    std::vector<std::string> names = usualHudNames(lane);
    applyHudList(names, canvas.theme().hud->items);
    applyHudList(names, presentationOf(*lane.setup().rules, lane.setup().mode).hud);
    const std::string finesse{infoOf(HudItem::FinesseFaults).name};
    if (canvas.look().finesse) applyHudList(names, {&finesse, 1});
    return canvas.look().statsFrom(std::move(names));
}

bool isOnHud(const Canvas& canvas, const Lane& lane, HudItem item) {
    return std::ranges::count(hudNamesFor(canvas, lane), infoOf(item).name) > 0;
}

SideStats soloStats(const Canvas& canvas, const Game& game, const PlayLog& log,
                    const Coaching& coaching) {
    return HudComposer{canvas, game, log, coaching}.compose();
}

SideStats rivalStats(const Canvas& canvas, const Game& game, int seat) {
    const Lane& lane = game.lane(seat);
    const Mode& mode = game.setup().mode;
    // A match that is shown from its placements is all one round, and counts only its totals.
    const Statistics& counts = game.round() == 1 ? lane.statistics() : lane.roundStatistics();
    const std::chrono::microseconds time = timeOf(game.rules(), lane.timePlayed());
    const double seconds = std::chrono::duration<double>(time).count();
    const std::vector<std::string> names = hudNamesFor(canvas, lane);
    const auto has = [&](HudItem item) { return std::ranges::count(names, infoOf(item).name) > 0; };
    const auto labelled = [](HudItem item, std::string value) {
        return Stat{std::string{infoOf(item).label}, std::move(value)};
    };

    SideStats stats{.hasPivot = has(HudItem::RotationCenter),
                    .hasCallouts = has(HudItem::Callouts),
                    .hasBadges = has(HudItem::Badges)};
    stats.left.push_back(
        {labelOf(Counter::Attack, mode), groupedDigits(counts.attack), std::nullopt, true});
    if (has(HudItem::TimePlayed))
        stats.left.push_back(labelled(HudItem::TimePlayed, clockText(time, 0)));
    for (GoalStat& goal : goalStats(lane))
        if (stats.right.size() < mostGoalsShown) stats.right.push_back(std::move(goal.small));
    if (hasLives(lane))
        stats.right.push_back(
            {labelOf(Counter::Lives, mode), groupedDigits(valueOf(Counter::Lives, lane))});
    stats.right.push_back(
        labelled(HudItem::AttackPerMinute, rateText(counts.attack, seconds / 60, 1)));
    if (has(HudItem::PiecesPerSecond)) stats.right.push_back(speedStat(counts.pieces, seconds));
    return stats;
}

} // namespace kickwell::app
