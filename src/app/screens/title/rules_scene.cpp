#include "app/screens/title/rules_scene.hpp"

#include "app/render/blocks.hpp"
#include "app/screens/title/card_page.hpp"
#include "app/screens/title/cards.hpp"

namespace kickwell::app {
namespace {

void useRules(Context& context, const std::string& name) {
    if (name != context.rules->name) context.settings.level = 0;
    context.rules.choose(name);
    // An error that said why the last mode did not fit the old ruleset may be over.
    if (context.gameRules.problems().hasErrors()) context.gameRules.choose({});
    context.settings.rules = name;
    context.commitSettings();
    context.scenes.pop();
}

Card cardOfRules(Context& context, const LoadedRuleset& loaded) {
    Card card{.label = fileLabel(loaded),
              .id = loaded.name,
              .note = "It has errors",
              .drawDetails = [loaded](Canvas& canvas, const Rect& area) {
                  drawRulesCard(canvas, area, loaded);
              }};
    if (!loaded.rules) return card;
    card.help = loaded.rules->description;
    card.open = [&context, name = loaded.name] { useRules(context, name); };
    card.note = factsOf(*loaded.rules);
    card.isToldByHelp = true;
    if (loaded.name == context.rules->name) card.figure = "In use";
    card.drawPicture = [rules = loaded.rules](Canvas& canvas, const Rect& area) {
        drawPieceSet(canvas, *rules, area);
    };
    return card;
}

/// The player may have thousands, so those are loaded only as they come into view.
std::vector<CardGroup> rulesCards(Context& context) {
    std::vector<CardGroup> groups{{"Modern"}, {"Retro"}, {"Curiosities"}, {"Yours"}};
    for (const Location& file : context.loader.rulesetCatalog().all()) {
        if (!file.shipped) {
            groups.back().cards.push_back(
                {.id = file.name, .complete = [&context, name = file.name](Card& card) {
                     card = cardOfRules(context, context.loader.tryRuleset(name));
                     return true;
                 }});
            continue;
        }
        const LoadedRuleset loaded = context.loader.tryRuleset(file.name);
        std::vector<Card>& cards = groups[loaded.rules ? indexOf(loaded.rules->group) : 0].cards;
        cards.insert(file.name == defaults().rules ? cards.begin() : cards.end(),
                     cardOfRules(context, loaded));
    }
    return groups;
}

} // namespace

std::unique_ptr<Scene> makeRulesScene(Context& context) {
    return makeCardScene(
        context,
        {.title = "Rules",
         .list = [&context] { return rulesCards(context); },
         .first = context.rules->name,
         .confirmText = "Use",
         .detail = "For every mode without its own. Start yours with “kickwell rules new”."});
}

} // namespace kickwell::app
