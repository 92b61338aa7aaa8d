#include "app/screens/online/room_dialogs.hpp"

#include "app/screens/online/address_entry.hpp"
#include "app/screens/online/room_rules.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/versus/face.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "bot/bot_files.hpp"
#include "store/online_profile.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

/// A level's first bot has its name, and each twin a nickname.
void addNamedBot(net::Client& client, int level) {
    const auto twins = std::ranges::count(client.lobby().members, level, &net::Member::botLevel);
    client.addBot(level, faceOfBot(level, static_cast<int>(twins)).nickname);
}

/// A choice that closes its dialog.
MenuItem closingChoice(Context& context, std::string label, std::function<void()> act,
                       std::string help = {}) {
    return {.label = std::move(label),
            .activate =
                [&context, act = std::move(act)] {
                    context.scenes.pop();
                    act();
                },
            .help = std::move(help)};
}

MenuItem dialogItem(Context& context, std::string label, std::string help,
                    std::function<Dialog()> make) {
    return {.label = std::move(label),
            .activate =
                [&context, make = std::move(make)] {
                    if (Dialog dialog = make(); !dialog.choices.empty())
                        context.scenes.push(makeDialog(context, std::move(dialog)));
                },
            .help = std::move(help)};
}

std::vector<net::Member> removableIn(const net::Lobby& lobby) {
    std::vector<net::Member> members = lobby.members;
    std::erase_if(members, [&](const net::Member& member) {
        return member.id == lobby.host || (member.botLevel > 0 && lobby.isPlaying);
    });
    return members;
}

void keepRoomRules(Context& context, const LoadedRuleset& rules) {
    try {
        context.notify(
            fmt::format("The rules are kept among yours, as {file}.",
                        fmt::arg("file", pathText(keepCopyOf(rules, context.loader).filename()))));
    } catch (const std::runtime_error& error) {
        context.notify(fmt::format("The rules cannot be kept: {cause}.",
                                   fmt::arg("cause", printable(error.what()))));
    }
}

/// Returns why it cannot, or else nothing.
std::string copyInvitationFrom(Context& context, const RoomVisit& visit, const std::string& place) {
    const auto forwarded = net::forwardedFrom(place, visit.sharedAddress());
    const auto* address = std::get_if<net::Address>(&forwarded);
    if (address == nullptr)
        return "Give only a name or a number, such as 203.0.113.7, and perhaps “:” and a port.";
    context.window->setClipboardText(net::Invitation{*address, visit.client().code()}.text());
    context.notify("The invitation is copied. Send it to your friends elsewhere.");
    context.worker.run([place] { OnlineProfile{}.setPublicAddress(place); });
    return {};
}

Dialog rulesDialog(Context& context, const net::Terms& terms, const net::RoomSettings& settings) {
    const LoadedRuleset& rules = terms.rules;
    Dialog dialog{.title = printable(rules.rules->name)};
    dialog.choices.push_back(closingChoice(
        context, "Keep a copy", [&context, rules] { keepRoomRules(context, rules); },
        "Saves these rules among your own. No file of yours is replaced."));
    for (const RuleDifference& each : differencesOf(terms, settings))
        dialog.choices.push_back(
            {.label = each.label,
             .value = [value = each.value] { return value; },
             .help = each.usual.empty()
                         ? each.help
                         : fmt::format("Usually {usual}. {help}", fmt::arg("usual", each.usual),
                                       fmt::arg("help", each.help)),
             .startsGroup = dialog.choices.size() == 1});
    std::string text =
        fmt::format(fmt::runtime(dialog.choices.size() > 1 ? "What differs from {usual}"
                                                           : "These play as {usual} does."),
                    fmt::arg("usual", usualRules().rules->name));
    dialog.text = [text = std::move(text)] { return text; };
    return dialog;
}

} // namespace

MenuItem internetItem(Context& context, RoomVisit& visit) {
    const auto ask = [&context, &visit] {
        context.worker.finish();
        askForAddress(
            context,
            {"Your public address",
             fmt::format("Your router’s page shows it. There, forward TCP port {port} to this "
                         "computer. If the outer port is another, add it after a “:”.",
                         fmt::arg("port", visit.sharedAddress().port)),
             printable(OnlineProfile{}.publicAddress()), true,
             [&context, &visit](const std::string& typed) {
                 return copyInvitationFrom(context, visit, typed);
             }});
    };
    return {.label = "Invite over the internet…",
            .activate = ask,
            .help = "Copies an invitation for friends who are not on your network."};
}

MenuItem sayItem(Context& context, RoomVisit& visit) {
    return dialogItem(context, "Say…", "A few words to everyone in the room.", [&] {
        Dialog dialog{.title = "Say"};
        for (int index = 0; index < std::ssize(net::phrases); ++index)
            dialog.choices.push_back(closingChoice(context, std::string{net::phrases.at(index)},
                                                   [&visit, index] { visit.client().say(index); }));
        return dialog;
    });
}

MenuItem addBotItem(Context& context, RoomVisit& visit) {
    return dialogItem(context, "Add a bot…", "This computer plays it.", [&] {
        Dialog dialog{.title = "Add a bot"};
        const std::vector<bot::Level> levels = bot::shippedLevels();
        for (const int level : bot::byStrength(levels)) {
            if (level == context.settings.botLevel) dialog.selected = dialog.choices.size();
            dialog.choices.push_back(closingChoice(
                context, levels[level - 1].name,
                [&visit, level] { addNamedBot(visit.client(), level); },
                levels[level - 1].description));
        }
        return dialog;
    });
}

MenuItem removeMemberItem(Context& context, RoomVisit& visit) {
    if (removableIn(visit.client().lobby()).empty())
        return {.label = "Remove…", .help = "There is nobody to take out of the room."};
    return dialogItem(context, "Remove…", "Takes a bot or a person out of the room.", [&] {
        Dialog dialog{.title = "Remove"};
        dialog.choices.push_back(closingChoice(context, "Nobody", [] {}));
        for (const net::Member& member : removableIn(visit.client().lobby())) {
            const bool isBot = member.botLevel > 0;
            dialog.choices.push_back(closingChoice(
                context, member.name, [&visit, id = member.id] { visit.client().remove(id); },
                isBot ? "A bot."
                      : fmt::format("Keeps them out for {minutes} minutes. If they come back under "
                                    "another name, lock the room.",
                                    fmt::arg("minutes", net::timeBarred.count()))));
        }
        return dialog;
    });
}

MenuItem readRulesItem(Context& context, RoomVisit& visit) {
    return dialogItem(context, "Read or keep the rules…",
                      "All that differs from the usual rules, and a copy to play with later.", [&] {
                          const net::Terms* terms = visit.client().terms();
                          return terms != nullptr
                                     ? rulesDialog(context, *terms, visit.client().lobby().settings)
                                     : Dialog{};
                      });
}

} // namespace kickwell::app
