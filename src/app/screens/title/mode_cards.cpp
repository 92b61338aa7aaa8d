#include "app/screens/title/mode_cards.hpp"

#include "app/screens/play/game_choice.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/start_scene.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <map>

namespace kickwell::app {
namespace {

/// What the player has done in a mode, under the rules that it would be played with.
struct ModeStanding {
    LoadedMode mode;
    LoadedRuleset rules;
    std::optional<RecordTable> records;
    int medal = 0;
};

/// A ruleset that was chosen in place of a mode's own holds until another mode is played.
std::string rulesAskedFor(const Context& context, const LoadedMode& mode) {
    const bool holds = !mode.ruleset.isNull() && mode.name == context.mode->name &&
                       !context.gameRules.problems().hasErrors();
    return holds ? context.gameRules.reference() : "";
}

void playMode(Context& context, const std::string& name, const std::string& rules) {
    if (!context.mode.choose(name) || !context.chooseGameRules(rules)) return;
    context.settings.mode = name;
    context.commitSettings();
    context.scenes.push(makeStartScene(context));
}

void drawStanding(Canvas& canvas, const Rect& area, const ModeStanding& standing) {
    const ThemeColors& colors = canvas.colors();
    const Mode& mode = *standing.mode.mode;
    drawPanel(canvas, area);
    Rect inside = area.inset(22, 14);
    const float column = inside.width * 0.28F;
    if (standing.records) {
        drawBests(canvas, inside.cutRight(column), *standing.records);
        inside.cutRight(12);
    }
    if (!mode.medals.empty()) {
        drawMedalLadder(canvas, inside.cutRight(column), mode, standing.medal);
        inside.cutRight(gutter);
    }
    canvas.text(mode.name, inside.cutTop(34).leftMiddle(),
                {22, colors.text, true, Align::Left, inside.width});
    canvas.text(fmt::format("{name} · {facts}", fmt::arg("name", standing.rules.rules->name),
                            fmt::arg("facts", factsOf(*standing.rules.rules))),
                inside.cutBottom(22).leftMiddle(),
                {.size = 13, .color = colors.muted, .maxWidth = inside.width});
    canvas.paragraph(mode.description, inside, {15, colors.muted});
}

/// Returns false while the records are still being read.
bool addStanding(Card& card, const Context& context, const LoadedMode& loaded) {
    if (!context.store.tablesIfRead()) return false;
    const Mode& mode = *loaded.mode;
    ModeStanding standing{loaded, context.rulesFor(loaded, rulesAskedFor(context, loaded))};
    if (!standing.rules.rules) {
        card.note = "Does not fit the rules";
        card.help = standing.rules.diagnostics.all().front().headline();
        return true;
    }
    if (mode.rank != Mode::Rank::Unranked)
        standing.records = recordsFor(context, standing.rules, loaded);
    if (const std::optional<RecordTable>& records = standing.records) {
        if (!records->bests.empty())
            card.figure = rankedFigures(*records, records->bests.front()).front().value;
        standing.medal = medalIn(*records, mode, *standing.rules.rules);
    }
    if (!mode.medals.empty()) {
        card.medal = standing.medal;
        card.note =
            standing.medal < std::ssize(mode.medals)
                ? fmt::format("Next: {tasks}",
                              fmt::arg("tasks", medalTasks(mode.medals[standing.medal], mode)))
                : "Every medal earned";
    }
    card.drawDetails = [standing = std::move(standing)](Canvas& canvas, const Rect& area) {
        drawStanding(canvas, area, standing);
    };
    return true;
}

bool isMatchMode(const LoadedMode& loaded) { return loaded.mode && loaded.mode->players > 1; }

std::string groupNameOf(const LoadedMode& loaded) {
    std::string name = printable(loaded.resolved["group"].text());
    if (!name.empty()) return name;
    return loaded.shipped ? fileLabel(loaded) : "Yours";
}

} // namespace

Card plainCardOf(const LoadedMode& loaded) {
    Card card{.label = fileLabel(loaded),
              .help = loaded.mode->description,
              .icon = loaded.mode->icon,
              .id = loaded.name};
    if (loaded.mode->color) card.color = colorOf(*loaded.mode->color);
    return card;
}

void playLastMode(Context& context) {
    if (!context.chooseGameRules(rulesAskedFor(context, *context.mode))) return;
    context.scenes.push(isMatchMode(*context.mode) ? makeStartScene(context)
                                                   : makePlayScene(context, {}));
}

Card cardOfMode(Context& context, const LoadedMode& loaded) {
    if (!loaded.mode)
        return {.label = loaded.name,
                .help = loaded.diagnostics.all().front().headline(),
                .id = loaded.name,
                .note = "It has errors"};
    Card card = plainCardOf(loaded);
    card.open = [&context, name = loaded.name, rules = rulesAskedFor(context, loaded)] {
        playMode(context, name, rules);
    };
    card.complete = [&context, loaded](Card& own) { return addStanding(own, context, loaded); };
    return card;
}

std::vector<CardGroup> soloCards(Context& context) {
    std::vector<CardGroup> groups;
    std::map<std::string, std::size_t> places;
    for (const LoadedMode& loaded : context.loader.modes()) {
        if (isMatchMode(loaded)) continue;
        const std::string name = groupNameOf(loaded);
        const std::size_t place = places.emplace(nameKey(name), groups.size()).first->second;
        if (place == groups.size()) groups.push_back({name});
        groups[place].cards.push_back(cardOfMode(context, loaded));
    }
    return groups;
}

std::vector<Card> matchCards(Context& context) {
    std::vector<Card> cards;
    for (const LoadedMode& loaded : context.loader.modes())
        if (isMatchMode(loaded)) cards.push_back(cardOfMode(context, loaded));
    return cards;
}

} // namespace kickwell::app
