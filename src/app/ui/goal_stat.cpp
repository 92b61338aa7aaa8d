#include "app/ui/goal_stat.hpp"

#include "app/render/words.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::chrono::seconds urgentTimeLeft{10};

float shareOfGoal(std::int64_t value, std::int64_t target) {
    if (target <= 0) return 1;
    return std::clamp(static_cast<float>(value) / static_cast<float>(target), 0.F, 1.F);
}

/// The levels whose last one's end wins the game, if that is a goal.
const LevelRules* levelsToFinish(const Lane& lane) {
    const std::optional<LevelRules>& levels = lane.engine().rules().levels;
    const Goal* goal = goalInForce(lane);
    const bool isGoal =
        goal != nullptr && goal->lastLevel && !lane.setup().endless && levels && levels->last;
    return isGoal ? &*levels : nullptr;
}

bool countsLevelsInLines(const LevelRules& levels) {
    return !levels.perPiece && levels.linesPerLevel && levels.perClear.steps.empty();
}

/// With a goal of levels comes the next one that only a clear can pass.
std::string goalDetail(const GoalPart& part, const std::string& goal, const Lane& lane) {
    if (const std::optional<LevelRules>& levels = lane.engine().rules().levels;
        levels && levels->perPiece && part.quantity == Counter::Level) {
        std::int64_t next = part.target;
        for (const int stop : levels->stops)
            if (stop >= part.value) next = std::min<std::int64_t>(next, stop);
        if (next < part.target)
            return fmt::format("of {goal} · stop {level}", fmt::arg("goal", goal),
                               fmt::arg("level", next));
    }
    return fmt::format("of {goal}", fmt::arg("goal", goal));
}

GoalStat countingUp(const GoalPart& part, const Lane& lane) {
    const std::string label = labelOf(part.quantity, lane.setup().mode);
    const std::string value = quantityText(part.quantity, part.value, lane);
    const std::string goal = quantityText(part.quantity, part.target, lane);
    const bool isScore = part.quantity == Counter::Score;
    return {part.quantity,
            {label, value, goalDetail(part, goal, lane), shareOfGoal(part.value, part.target),
             false, isScore},
            {label,
             fmt::format("{count} / {goal}", fmt::arg("count", value), fmt::arg("goal", goal)),
             std::nullopt, isScore}};
}

GoalStat countingDown(const std::string& label, std::int64_t left, std::int64_t total) {
    const std::string value = groupedDigits(std::max<std::int64_t>(0, left));
    return {std::nullopt,
            {label, value, fmt::format("of {goal}", fmt::arg("goal", groupedDigits(total))),
             shareOfGoal(total - left, total)},
            {label, value}};
}

GoalStat timeLeftStat(const std::string& label, std::chrono::microseconds left,
                      std::chrono::microseconds total) {
    const bool isUrgent = left < urgentTimeLeft;
    return {std::nullopt,
            {label, clockText(left, isUrgent ? 1 : 0), "",
             shareOfGoal((total - left).count(), total.count()), isUrgent},
            {label, clockText(left, 1)},
            true};
}

GoalStat statOfPart(const GoalPart& part, const Lane& lane) {
    using std::chrono::milliseconds;
    const Mode& mode = lane.setup().mode;
    if (part.quantity == Counter::MarkedLeft) {
        const std::string label = labelOf(part.quantity, mode);
        return {
            part.quantity, {label, groupedDigits(part.value)}, {label, groupedDigits(part.value)}};
    }
    GoalStat stat = countingUp(part, lane);
    if (part.quantity == Counter::Time) {
        stat = timeLeftStat("Time left", milliseconds{part.target - part.value},
                            milliseconds{part.target});
        stat.quantity = Counter::Time;
    }
    // In a race the question is how far there is to go.
    if (part.quantity == Counter::Lines && mode.rank == Mode::Rank::Time)
        stat.large = countingDown("Lines left", part.target - part.value, part.target).large;
    return stat;
}

GoalPart lastLevelPart(const LevelRules& levels, const Lane& lane) {
    const Progress& progress = stateOf(lane.engine()).progress;
    const int last = levels.last.value_or(levels.max);
    if (!countsLevelsInLines(levels) || !lane.setup().mode.levelUp)
        return {Counter::Level, progress.level, last + 1};
    const std::int64_t lines = valueOf(Counter::Lines, lane);
    return {Counter::Lines, lines,
            lines + progress.linesToLevelUp +
                std::int64_t{last - progress.level} * levels.linesPerLevel.value_or(0)};
}

} // namespace

std::string towards(std::int64_t count, std::optional<std::int64_t> goal) {
    if (!goal) return groupedDigits(count);
    return fmt::format("{count} / {goal}", fmt::arg("count", groupedDigits(count)),
                       fmt::arg("goal", groupedDigits(*goal)));
}

std::string labelOfName(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name.front() >= 'a' && name.front() <= 'z')
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

std::string quantityText(Quantity quantity, std::int64_t value, const Lane& lane) {
    if (isTime(quantity)) return clockText(std::chrono::milliseconds{value}, 0);
    if (quantity == Counter::Level) return fmt::to_string(value);
    if (quantity != Counter::Grade) return groupedDigits(value);
    const std::string_view name = gradeName(value, *lane.setup().rules, lane.setup().mode);
    return name.empty() ? "–" : std::string{name};
}

int shownLevel(const Lane& lane) {
    const int level = lane.engine().level();
    const LevelRules* levels = levelsToFinish(lane);
    if (lane.outcome() != Outcome::Won || levels == nullptr || levels->perPiece) return level;
    return std::min(level, levels->last.value_or(level));
}

std::vector<GoalStat> goalStats(const Lane& lane) {
    std::vector<GoalStat> stats;
    const ModePhase* phase = lane.phase();
    if (const auto left = lane.phaseTimeLeft(); left && phase->time)
        stats.push_back(timeLeftStat(labelOfName(phase->name), *left,
                                     std::chrono::round<std::chrono::microseconds>(*phase->time)));
    const std::optional<ModeGarbage>& garbage = lane.setup().mode.garbage;
    if (const auto left = lane.garbageLeft(); left && garbage)
        stats.push_back(countingDown("To dig", *left, garbage->total.value_or(*left)));
    for (const GoalPart& part : goalParts(lane)) stats.push_back(statOfPart(part, lane));
    if (const LevelRules* levels = levelsToFinish(lane))
        stats.push_back(countingUp(lastLevelPart(*levels, lane), lane));
    if (const auto& queue = lane.modeState().stage.piecesLeft) {
        const std::string left = groupedDigits(std::ssize(*queue));
        stats.push_back({std::nullopt, {"Pieces left", left}, {"Pieces left", left}});
    }
    return stats;
}

GoalStat rankedStat(const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    Quantity quantity = Counter::Lines;
    if (mode.rank == Mode::Rank::Score) quantity = Counter::Score;
    if (mode.rank == Mode::Rank::Time) quantity = Counter::Time;
    // The grade has a large place of its own.
    const auto key = std::ranges::find_if(
        mode.ranking, [](const RankKey& each) { return each.quantity != Counter::Grade; });
    if (key != mode.ranking.end()) quantity = key->quantity;
    const std::string label = labelOf(quantity, mode);
    const std::string value = quantityText(quantity, totalOf(quantity, lane), lane);
    const bool isScore = quantity == Counter::Score;
    return {quantity,
            {.label = label, .value = value, .showsGain = isScore},
            {label, value, std::nullopt, isScore}};
}

} // namespace kickwell::app
