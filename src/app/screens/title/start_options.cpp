#include "app/screens/title/start_options.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/cards.hpp"
#include "app/ui/versus/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kickwell::app {
namespace {

constexpr int mostRounds = 15;

/// `Settings::opponent`, by `GameChoice::Rival`.
constexpr std::array<std::string_view, 3> opponentWords{"", "outside", "friend"};

} // namespace

StartOptions::StartOptions(Context& context, std::function<void()> onChange)
    : context_(context), onChange_(std::move(onChange)) {
    choice_.devices[0] = context.input.lastDevice();
    if (mode().players == 1) return;
    botLevels_ = bot::shippedLevels();
    for (const Rival rival : rivals())
        if (opponentWords.at(indexOf(rival)) == context.settings.opponent) choice_.rival = rival;
}

std::vector<MenuItem> StartOptions::items() {
    std::vector<MenuItem> items{
        {.label = "Start", .activate = [this] { start(); }, .help = mode().description}};
    if (!context_.mode->ruleset.isNull()) items.push_back(rulesOption());
    addLevelOptions(items);
    if (mode().players > 1) addRivalOptions(items);
    if (items.size() > 1) items[1].startsGroup = true;
    return items;
}

void StartOptions::start() { context_.scenes.replaceTop(makePlayScene(context_, choice_)); }

MenuItem StartOptions::option(std::string label, std::function<std::string()> value,
                              std::function<void(int)> change, std::string help) {
    const auto adjust = [this, change = std::move(change)](int step) {
        change(step);
        context_.commitSettings();
        onChange_();
    };
    return {std::move(label), [this] { start(); }, std::move(value), adjust, std::move(help)};
}

MenuItem StartOptions::rulesOption() {
    return option(
        "Rules", [this] { return fileLabel(*context_.gameRules); },
        [this](int step) { stepGameRules(step); },
        "This mode comes with a ruleset, but you may play it with another. Each has its own "
        "records.");
}

void StartOptions::stepGameRules(int step) {
    std::vector<std::string> names = context_.loader.rulesetCatalog().names();
    // The mode's own may be a path, which no name stands for.
    std::erase(names, context_.mode->ruleset.text());
    names.insert(names.begin(), "");
    auto place = static_cast<std::size_t>(std::ranges::find(names, context_.gameRules.reference()) -
                                          names.begin()) %
                 names.size();
    for (std::size_t tried = 0; tried < names.size(); ++tried) {
        place = cycled(place, step, names.size());
        if (!context_.rulesFor(*context_.mode, names[place]).rules) continue;
        context_.chooseGameRules(names[place]);
        return;
    }
}

void StartOptions::addLevelOptions(std::vector<MenuItem>& items) {
    const Ruleset& rules = *context_.gameRules->rules;
    Settings& settings = context_.settings;
    if (const std::vector<int> levels = startingLevels(rules);
        mode().chooseLevel && levels.size() > 1) {
        const int level = startingLevel(context_, rules, mode());
        const auto place =
            static_cast<std::size_t>(std::ranges::find(levels, level) - levels.begin());
        items.push_back(option(
            "Level", [level] { return std::to_string(level); },
            [=, &settings](int step) {
                settings.level = levels[cycled(place, step, levels.size())];
            },
            "A higher level falls faster. Each has its own records."));
    }
    if (!canBeEndless(rules, mode())) return;
    const std::string goal = fmt::format(
        "To level {level}",
        fmt::arg("level", std::min(*rules.levels->last + (rules.levels->perPiece ? 1 : 0),
                                   rules.levels->max)));
    items.push_back(option(
        "Goal", [goal, &settings] { return settings.endless ? "Endless" : goal; },
        [&settings](int) { settings.endless = !settings.endless; },
        "Stop when the last level is done, or play until the stack tops out."));
}

std::vector<GameChoice::Rival> StartOptions::rivals() const {
    std::vector all{Rival::Bot, Rival::Person};
    if (!context_.settings.outsideBot.empty()) all.push_back(Rival::OutsideBot);
    return all;
}

MenuItem StartOptions::rivalOption() {
    return option(
        "Against",
        [this] {
            return std::array{"The bot", "Outside bot", "A friend"}.at(indexOf(choice_.rival));
        },
        [this](int step) {
            const std::vector<Rival> all = rivals();
            choice_.rival =
                all[cycled(std::ranges::find(all, choice_.rival) - all.begin(), step, all.size())];
            context_.settings.opponent = opponentWords.at(indexOf(choice_.rival));
        },
        choice_.rival == Rival::OutsideBot
            ? "The program that your settings name, at the pace of the strength below."
            : "The bot, or a friend at this machine. Both sides get the same pieces.");
}

MenuItem StartOptions::strengthOption() {
    int& level = context_.settings.botLevel;
    return option(
        "Strength", [this, &level] { return botLevels_.at(level - 1).name; },
        [this, &level](int step) {
            const std::vector<int> order = bot::byStrength(botLevels_);
            level =
                order[cycled(std::ranges::find(order, level) - order.begin(), step, order.size())];
        },
        choice_.rival == Rival::Bot
            ? "Speed and attack are those of a bot that plays alone, under the usual rules."
            : "The outside bot presses its keys as fast as ours does at this level.");
}

MenuItem StartOptions::botCountOption() {
    int& count = context_.settings.botCount;
    return option(
        "Bots", [&count] { return std::to_string(count); },
        [&count](int step) { count = static_cast<int>(cycled(count - 1, step, maxSeats - 1)) + 1; },
        "Everyone attacks each of the others in turn, and the last player left takes the "
        "round.");
}

std::string StartOptions::handicapText() const {
    const int handicap = context_.settings.handicap;
    if (handicap == 0) return "None";
    const char* other =
        seatsFor(context_, choice_) > 2 ? "Bots take {share}%" : "Bot takes {share}%";
    const char* pattern = handicap > 0 ? "You take {share}%" : other;
    if (choice_.rival == Rival::Person)
        pattern = handicap > 0 ? "Player 1 takes {share}%" : "Player 2 takes {share}%";
    return fmt::format(fmt::runtime(pattern), fmt::arg("share", percentTaken(std::abs(handicap))));
}

MenuItem StartOptions::handicapOption() {
    int& handicap = context_.settings.handicap;
    return option(
        "Handicap", [this] { return handicapText(); },
        [&handicap](int step) {
            handicap = std::clamp(handicap + step, -fullHandicap, fullHandicap);
        },
        "One side takes only a share of the garbage that is sent at it. Such matches have a "
        "record of their own.");
}

void StartOptions::addRivalOptions(std::vector<MenuItem>& items) {
    Settings& settings = context_.settings;
    items.push_back(rivalOption());
    if (choice_.rival == Rival::Person) {
        for (int seat = 0; seat < mostPeople; ++seat)
            items.insert(items.end(), {deviceOption(seat), playerSettingsItem(seat)});
    } else {
        items.push_back(strengthOption());
    }
    if (choice_.rival == Rival::Bot && canChooseBots(mode())) items.push_back(botCountOption());
    items.push_back(handicapOption());
    if (!canChooseRounds(mode())) return;
    items.push_back(option(
        "First to", [&settings] { return std::to_string(settings.versusRounds); },
        [&settings](int step) {
            settings.versusRounds = std::clamp(settings.versusRounds + step, 1, mostRounds);
        },
        "The rounds that take the match."));
}

MenuItem StartOptions::deviceOption(int seat) {
    const auto change = [this, seat](int step) {
        std::vector<Device> devices = context_.input.connectedPads();
        std::erase(devices, choice_.devices[1 - seat]);
        devices.insert(devices.begin(), Device::keyboard());
        const auto place = std::ranges::find(devices, choice_.devices[seat]) - devices.begin();
        choice_.devices[seat] = devices[cycled(place, step, devices.size())];
    };
    return option(
        fmt::format("Player {number}", fmt::arg("number", seat + 1)),
        [this, seat] { return context_.input.deviceName(choice_.devices[seat]); }, change,
        "The keyboard or any pad. Two players on the keyboard get one half each; their keys "
        "are shown under the boards.");
}

MenuItem StartOptions::playerSettingsItem(int seat) {
    return {.label = fmt::format("Player {number} settings…", fmt::arg("number", seat + 1)),
            .activate =
                [this, seat] {
                    context_.scenes.push(makePlayerSettingsScene(context_, seat, choice_.devices));
                },
            .help = "This player’s own handling, with a board to try it on, and their keys or "
                    "buttons."};
}

} // namespace kickwell::app
