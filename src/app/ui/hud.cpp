#include "app/ui/hud.hpp"

#include "app/render/words.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

using std::chrono::milliseconds;

constexpr std::chrono::seconds messageLingers{3};
constexpr std::size_t mostGoalsShown = 4;
constexpr float noteHeadingHeight = 30;
constexpr float noteTextHeight = 44;

/// The level whose end wins the game, where levels are counted in lines.
std::optional<int> lastLevelOf(const Game& game) {
    const auto& levels = game.engine().rules().levels;
    const Goal* goal = goalInForce(game.lane());
    if (goal == nullptr || !goal->lastLevel || game.setup().endless || !levels ||
        levels->perPiece || !levels->linesPerLevel)
        return std::nullopt;
    return levels->last;
}

std::optional<std::int64_t> linesToLastLevel(const Game& game) {
    const std::optional<int> last = lastLevelOf(game);
    if (!last || !game.setup().mode.levelUp) return std::nullopt;
    const Progress& progress = stateOf(game.engine()).progress;
    return valueOf(Counter::Lines, game.lane()) + progress.linesToLevelUp +
           std::int64_t{*last - progress.level} * *game.engine().rules().levels->linesPerLevel;
}

Stat statOfGoal(const GoalPart& part, const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    const auto text = [&](std::int64_t value) -> std::string {
        if (isTime(part.quantity)) return clockText(milliseconds{value}, 0);
        if (part.quantity != Counter::Grade) return groupedDigits(value);
        return value > 0 ? std::string(gradeName(value, *lane.setup().rules, mode)) : "–";
    };
    const std::string label = labelOf(part.quantity, mode);
    if (part.quantity == Counter::MarkedLeft) return {label, text(part.value)};
    return {label, fmt::format("{count} / {goal}", fmt::arg("count", text(part.value)),
                               fmt::arg("goal", text(part.target)))};
}

Stat statOfTime(const Game& game) {
    const Goal* goal = goalInForce(game.lane());
    if (goal == nullptr || !goal->time) return {"Time", clockText(game.playTime())};
    const milliseconds played{valueOf(Counter::Time, game.lane())};
    return {"Time left", clockText(*goal->time - played)};
}

/// A part of the goal takes the place of the plain figure; any other goes to the top right.
void addModeStats(SideStats& stats, const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    std::vector<Stat> own;
    if (const auto left = lane.phaseTimeLeft())
        own.push_back({labelOfName(lane.phase()->name), clockText(*left, 1)});
    if (const std::int64_t lives = valueOf(Counter::Lives, lane); mode.lives > 1 || lives > 1)
        own.push_back({labelOf(Counter::Lives, mode), groupedDigits(lives)});
    if (const std::string_view grade = gradeOf(lane); !grade.empty())
        own.push_back({labelOf(Counter::Grade, mode), std::string(grade)});
    std::size_t added = 0;
    const auto show = [&](const Stat& stat, bool replaces) {
        for (std::vector<Stat>* side : {&stats.left, &stats.right, &own}) {
            const auto plain = std::ranges::find(*side, stat.label, &Stat::label);
            if (plain != side->end() && replaces) *plain = stat;
            if (plain != side->end()) return;
        }
        if (added++ < mostGoalsShown) own.push_back(stat);
    };
    for (const Stat& goal : goalStats(lane)) show(goal, true);
    // What records compare is what the player is playing for.
    for (const RankKey& key : mode.ranking)
        if (!isTime(key.quantity) && key.quantity != Counter::Grade &&
            key.quantity != Counter::Stages)
            show({labelOf(key.quantity, mode), groupedDigits(totalOf(key.quantity, lane))}, false);
    stats.right.insert(stats.right.begin(), own.begin(), own.end());
}

bool hasNotes(const Mode& mode) {
    return !mode.stages.empty() || !mode.phases.empty() ||
           std::ranges::any_of(mode.triggers,
                               [](const Trigger& each) { return !each.text.empty(); });
}

std::string headingOf(const Lane& lane) {
    if (const ModePhase* phase = lane.phase())
        return phase->text.empty() ? labelOfName(phase->name) : phase->text;
    const Stage* stage = lane.stage();
    if (stage == nullptr) return "";
    const std::vector<Stage>& stages = lane.setup().mode.stages;
    return fmt::format(fmt::runtime(stage->name.empty() ? "Stage {number} of {count}"
                                                        : "{number} of {count} · {name}"),
                       fmt::arg("number", stage - stages.data() + 1),
                       fmt::arg("count", stages.size()), fmt::arg("name", stage->name));
}

Ticks ageOfMessage(const Lane& lane) { return lane.ticks() - lane.modeState().messageTick; }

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

std::vector<Stat> goalStats(const Lane& lane) {
    std::vector<Stat> stats;
    for (const GoalPart& part : goalParts(lane))
        if (part.quantity != Counter::Time) stats.push_back(statOfGoal(part, lane));
    return stats;
}

SideStats soloStats(const Game& game, const std::vector<Stat>& extra) {
    const Lane& lane = game.lane();
    const Mode& mode = game.setup().mode;
    SideStats stats{{}, extra};
    if (mode.rank != Mode::Rank::Time || mode.goal.score)
        stats.left.push_back({labelOf(Counter::Score, mode), groupedDigits(game.engine().score())});
    if (game.engine().rules().levels && (mode.levelUp || mode.chooseLevel))
        stats.left.push_back({labelOf(Counter::Level, mode), fmt::to_string(shownLevel(game))});
    if (const auto left = game.garbageLeft())
        stats.left.push_back({"To dig", groupedDigits(*left)});
    stats.left.push_back({labelOf(Counter::Lines, mode),
                          towards(valueOf(Counter::Lines, lane), linesToLastLevel(game))});
    stats.left.push_back(statOfTime(game));
    addModeStats(stats, lane);
    return stats;
}

SideStats rivalStats(const Game& game, int seat) {
    const Statistics& statistics = game.lane(seat).statistics();
    const double seconds = std::chrono::duration<double>(game.playTime()).count();
    SideStats stats{
        {{labelOf(Counter::Attack, game.setup().mode), groupedDigits(statistics.attack)},
         {"Time", clockText(game.playTime(), 0)}},
        {{"APM", rateText(statistics.attack, seconds / 60, 1)},
         {"Pieces/s", rateText(statistics.pieces, seconds)}}};
    addModeStats(stats, game.lane(seat));
    return stats;
}

int shownLevel(const Game& game) {
    const int level = game.engine().level();
    return game.status() == Game::Status::Won ? std::min(level, lastLevelOf(game).value_or(level))
                                              : level;
}

void cutModeNotes(Canvas& canvas, Rect& area, const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    if (!hasNotes(mode)) return;
    const ThemeColors& colors = canvas.colors();
    const bool isNews =
        !lane.message().empty() && timeOf(*lane.setup().rules, ageOfMessage(lane)) < messageLingers;
    const Rect line = area.cutTop(noteHeadingHeight);
    canvas.text(isNews ? lane.message() : headingOf(lane), line.center(),
                {20, isNews ? colors.accent : colors.text, true, Align::Center, line.width});
    if (std::ranges::all_of(mode.stages, [](const Stage& each) { return each.text.empty(); }))
        return;
    canvas.paragraph(lane.stage()->text,
                     area.cutTop(noteTextHeight).centered({860, noteTextHeight}),
                     {15, colors.muted, false, Align::Center});
}

std::string endingMessage(const Game& game) {
    return game.isFinished() && ageOfMessage(game.lane()) <= 1 ? game.lane().message() : "";
}

} // namespace kickwell::app
