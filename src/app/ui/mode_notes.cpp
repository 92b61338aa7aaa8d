#include "app/ui/hud.hpp"

#include "engine/ruleset.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::chrono::seconds messageLingers{3};
constexpr float noteHeadingHeight = 30;
constexpr float noteTextHeight = 44;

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
