#include "app/screens/online/host_choice.hpp"

#include "app/screens/online/room_rules.hpp"
#include "app/screens/title/cards.hpp"
#include "app/shell/dialog.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::array<std::chrono::milliseconds, 4> offeredFlights{
    net::usualFlight, std::chrono::milliseconds{500}, std::chrono::milliseconds{750},
    net::longestFlight};

} // namespace

HostChoice::HostChoice(Context& context, net::Client& client)
    : context_(&context), client_(&client), modes_(context.loader.modes()),
      settings_(client.lobby().settings) {
    std::erase_if(modes_, [](const LoadedMode& each) {
        return !each.mode || (each.mode->players == 1 && !net::isRace(*each.mode));
    });
    std::ranges::stable_partition(modes_,
                                  [](const LoadedMode& each) { return each.mode->players > 1; });
    if (const net::Terms* terms = client.terms()) {
        modeLabel_ = printable(terms->mode.mode->name);
        rulesLabel_ = printable(terms->rules.rules->name);
        for (std::size_t index = 0; index < modes_.size(); ++index)
            if (modes_[index].mode->name == terms->mode.mode->name) mode_ = index;
        return;
    }
    settings_.rounds = context.settings.versusRounds;
    client.configure(settings_);
    const auto usual = static_cast<std::size_t>(
        std::ranges::find(modes_, net::usualMatchMode().name, &LoadedMode::name) - modes_.begin());
    for (std::size_t tried = 0; tried < modes_.size(); ++tried)
        if (offerMode((usual + tried) % modes_.size()).empty()) return;
}

std::string HostChoice::offer(std::size_t mode, const std::string& rules) {
    if (mode >= modes_.size()) return "There is no mode for a match.";
    // Loaded anew, since the host may have saved the file a moment ago.
    const LoadedMode loaded = context_->loader.tryMode(modes_[mode].name);
    if (!loaded.mode) return loaded.diagnostics.all().front().headline();
    const LoadedRuleset ruleset = context_->rulesFor(loaded, rules);
    if (!ruleset.rules) return ruleset.diagnostics.all().front().headline();
    try {
        client_->offer(net::termsFor(loaded, ruleset));
    } catch (const json::Error& error) {
        const std::string_view words = error.what();
        return printable(words.substr(0, words.find('\n')));
    }
    mode_ = mode;
    rules_ = rules;
    modeLabel_ = fileLabel(loaded);
    rulesLabel_ = fileLabel(ruleset);
    return {};
}

std::string HostChoice::offerMode(std::size_t mode) {
    if (!rules_.empty() && offer(mode, rules_).empty()) return {};
    return offer(mode, {});
}

std::vector<std::string> HostChoice::rulesetNames() const {
    std::vector<std::string> names = context_->loader.rulesetCatalog().names();
    names.insert(names.begin(), "");
    return names;
}

void HostChoice::listModes() {
    Dialog dialog{.title = "Mode", .selected = mode_};
    for (std::size_t index = 0; index < modes_.size(); ++index) {
        const bool isRace = modes_[index].mode->players == 1;
        dialog.choices.push_back({.label = fileLabel(modes_[index]),
                                  .activate =
                                      [this, index] {
                                          context_->scenes.pop();
                                          if (const std::string why = offerMode(index);
                                              !why.empty())
                                              context_->notify(why);
                                      },
                                  .value = [isRace] { return isRace ? "Race" : "Versus"; }});
    }
    if (!dialog.choices.empty()) context_->scenes.push(makeDialog(*context_, std::move(dialog)));
}

void HostChoice::listRulesets() {
    Dialog dialog{.title = "Rules"};
    const auto add = [&](const std::string& name, std::string label) -> MenuItem& {
        if (name == rules_) dialog.selected = dialog.choices.size();
        return dialog.choices.emplace_back(
            MenuItem{std::move(label), [this, name] {
                         context_->scenes.pop();
                         if (const std::string why = offer(mode_, name); !why.empty())
                             context_->notify(why);
                     }});
    };
    add("", "The usual for this mode");
    // The player may have thousands, so those go by their files' names and are not loaded.
    for (const Location& file : context_->loader.rulesetCatalog().all()) {
        if (!file.shipped) {
            add(file.name, printable(file.name)).value = [] { return "Yours"; };
            continue;
        }
        std::string& label = shippedLabels_[file.name];
        if (label.empty()) label = fileLabel(context_->loader.tryRuleset(file.name));
        add(file.name, label);
    }
    context_->scenes.push(makeDialog(*context_, std::move(dialog)));
}

MenuItem HostChoice::modeItem() {
    return {"Mode", [this] { listModes(); }, [this] { return modeLabel_; },
            [this](int step) {
                std::size_t place = mode_;
                for (std::size_t tried = 0; tried < modes_.size(); ++tried) {
                    place = cycled(place, step, modes_.size());
                    if (offerMode(place).empty()) return;
                }
            },
            "Versus, or any mode with a goal as a race in which nobody attacks."};
}

MenuItem HostChoice::rulesItem() {
    return {"Rules", [this] { listRulesets(); }, [this] { return rulesLabel_; },
            [this](int step) {
                const std::vector<std::string> names = rulesetNames();
                auto place =
                    static_cast<std::size_t>(std::ranges::find(names, rules_) - names.begin()) %
                    names.size();
                for (std::size_t tried = 0; tried < names.size(); ++tried) {
                    place = cycled(place, step, names.size());
                    if (offer(mode_, names[place]).empty()) return;
                }
            },
            "Any ruleset, your own too. It travels with the room, so nobody else needs the file."};
}

MenuItem HostChoice::setting(std::string label, std::function<std::string()> value,
                             std::function<void(int)> change, std::string help) {
    return {.label = std::move(label),
            .value = std::move(value),
            .adjust =
                [this, change = std::move(change)](int step) {
                    change(step);
                    client_->configure(settings_);
                },
            .help = std::move(help)};
}

MenuItem HostChoice::roundsItem() {
    return setting(
        "First to", [this] { return fmt::to_string(settings_.rounds); },
        [this](int step) {
            settings_.rounds = std::clamp(settings_.rounds + step, 1, net::maxRoundsToWin);
        },
        "The rounds that take the match.");
}

MenuItem HostChoice::lockItem() {
    return setting(
        "Room", [this] { return settings_.isLocked ? "Locked" : "Open"; },
        [this](int) { settings_.isLocked = !settings_.isLocked; },
        "A locked room lets nobody else in, and is not shown on the local network.");
}

MenuItem HostChoice::attacksItem() {
    const MenuItem targets = setting(
        targetsOf({}).label, [this] { return targetsOf(settings_).value; },
        [this](int step) {
            settings_.targeting = static_cast<Targeting>(
                cycled(static_cast<std::size_t>(settings_.targeting), step, targetingNames.size()));
        },
        targetsOf({}).help);
    const MenuItem flight = setting(
        flightOf({}).label, [this] { return flightOf(settings_).value; },
        [this](int step) {
            const auto place = static_cast<std::size_t>(
                std::ranges::find(offeredFlights, settings_.flight) - offeredFlights.begin());
            settings_.flight = offeredFlights.at(cycled(place, step, offeredFlights.size()));
        },
        flightOf({}).help);
    return {.label = "Attacks…",
            .activate =
                [this, targets, flight] {
                    context_->scenes.push(
                        makeDialog(*context_, {.title = "Attacks", .choices = {targets, flight}}));
                },
            .help = "Whom they go to, and how long they fly."};
}

} // namespace kickwell::app
