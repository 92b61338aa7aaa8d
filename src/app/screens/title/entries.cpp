#include "app/screens/title/entries.hpp"

#include "app/screens/custom/custom_actions.hpp"
#include "app/screens/custom/custom_scene.hpp"
#include "app/screens/lab/lab_scene.hpp"
#include "app/screens/learn/learn_cards.hpp"
#include "app/screens/online/entry_scenes.hpp"
#include "app/screens/replays/replay_browser_scene.hpp"
#include "app/screens/results/records_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/card_page.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "app/screens/title/rules_scene.hpp"
#include "app/shell/network.hpp"

namespace kickwell::app {

std::vector<Card> Entries::pages() {
    return {{"Play",
             "Marathon, races, digs and challenges",
             {"#...", "##..", "#oo.", "##..", "#..."},
             [this] { openModes(); }},
            {"Versus",
             "Against the bot, a friend, or online",
             {"#...o", "##.oo", "##.oo", "#...o"},
             [this] {
                 openPage({.title = "Versus",
                           .first = context_->mode->name,
                           .homeLabel = "Back to Versus"},
                          [this] { return versus(); });
             }},
            {"Learn",
             isNewcomer(*context_) ? "New here? Start with five short lessons"
                                   : "Lessons, puzzles, openers and the daily game",
             {"....o", "..#.o", "#.#.o", "#.#.o"},
             opening(*context_, makeLearnScene)},
            {"Workshop",
             "Change any rule, and watch each kick",
             {"oooo.", "ooooo", "..#..", "..#..", "..#.."},
             [this] { openPage({.title = "Workshop"}, [this] { return workshop(); }); }}};
}

std::vector<Card> Entries::others() const {
    return {{.label = "Records", .open = opening(*context_, makeRecordsScene)},
            {.label = "Replays", .open = opening(*context_, makeReplayBrowserScene)},
            {.label = "Settings", .open = opening(*context_, makeSettingsScene)},
            {.label = "Quit", .open = [this] { context_->scenes.popTo(0); }}};
}

std::vector<Card> Entries::versus() const {
    Context& context = *context_;
    std::vector<Card> cards = matchCards(context);
    Network* network = networkOf(context.platform);
    if (network == nullptr) return cards;
    cards.push_back(
        {"Host a game",
         "Open a room for up to eight, under any rules, and invite your friends.",
         {"..#..", ".###.", "#####", "#ooo#", "#o.o#"},
         [&context, network] { context.scenes.push(makeHostScene(context, *network)); }});
    cards.push_back(
        {"Join a game",
         "Paste an invitation, or find a room on the local network. Play, or watch.",
         {"..o.##", "...o.#", "oooo.#", "...o.#", "..o.##"},
         [&context, network] { context.scenes.push(makeJoinScene(context, *network)); }});
    return cards;
}

std::vector<Card> Entries::workshop() {
    return {{"Rules",
             "Modern, retro or your own: choose the ruleset that modes are played with.",
             {"o.####", "......", "o.####", "......", "o.###."},
             opening(*context_, makeRulesScene)},
            {"Custom game",
             "Change any option of a mode and its rules, play it at once, and save it as a mode "
             "of your own.",
             {"#o####", "......", "####o#", "......", "##o###"},
             [this] {
                 if (!custom_) custom_ = customGameOf(*context_);
                 context_->scenes.push(makeCustomScene(*context_, *custom_));
             }},
            {"Kick Lab",
             "Paint a stack, rotate any piece in it, and watch each kick fail or win. Save the "
             "ruleset, and the rotation is tried again.",
             {"##...", "#....", "#o###", "#oo##", "#o###"},
             opening(*context_, makeLabScene)}};
}

void Entries::openModes() {
    Context& context = *context_;
    const bool hasNewMode =
        custom_ && std::exchange(lastSaved_, custom_->savedName()) != custom_->savedName();
    context.scenes.push(
        makeCardScene(context, {.title = "Modes",
                                .list = [&context] { return soloCards(context); },
                                .first = hasNewMode ? lastSaved_ : context.mode->name,
                                .confirmText = "Play",
                                .makeRules = [&context] { return makeRulesScene(context); },
                                .homeLabel = "Back to the modes",
                                .countsMedals = true}));
}

void Entries::openPage(CardPage page, const std::function<std::vector<Card>()>& list) const {
    page.list = [list] {
        std::vector<CardGroup> groups{{.cards = list()}};
        if (groups.front().cards.empty()) groups.clear();
        return groups;
    };
    context_->scenes.push(makeCardScene(*context_, std::move(page)));
}

} // namespace kickwell::app
