#include "app/screens/online/entry_scenes.hpp"

#include "app/screens/online/address_entry.hpp"
#include "app/screens/online/room_scene.hpp"
#include "app/screens/title/cards.hpp"
#include "app/shell/live_scene.hpp"
#include "app/shell/text_entry.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "store/online_profile.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

/// What hosting and joining share: the player's name, and the servers that are remembered.
class EntryScene : public LiveScene {
public:
    EntryScene(Context& context, Network& network)
        : context_(&context), network_(&network), menu_(context) {}

    void onEnter() override {
        // A room that was left may still be remembering its server.
        context_->worker.finish();
        profile_ = std::make_unique<OnlineProfile>();
        if (const auto destination = std::exchange(pending_, std::nullopt)) enter(*destination);
        listChoices();
    }

    bool keepUp() override { return std::exchange(hasNewRows_, false); }

    void onCommand(const CommandEvent& event) override {
        if (menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Back) context_->scenes.pop();
        if (const net::Address* server = selectedServer();
            server != nullptr && event.command == Command::Alternate) {
            profile_->forget(server->text());
            listChoices();
        }
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 980).centered({980, 560});
        cutHeadingWithBack(*context_, page, title());
        Rect side = page.cutLeft(page.width * 0.5F);
        menu_.drawOnPanel(canvas, side);
        page.cutLeft(16);
        drawChoiceCard(canvas, page.cutTop(240), menu_.selectedItem().label,
                       menu_.selectedItem().help);
        if (&context_->scenes.top() != this) return;
        std::vector<Hint> hints = menu_.hints();
        if (selectedServer() != nullptr)
            hints.push_back(hintFor(*context_, {Command::Alternate}, "Forget"));
        hints.push_back(hintFor(*context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

protected:
    /// Those above the name and the servers.
    [[nodiscard]] virtual std::vector<MenuItem> ownChoices() = 0;
    [[nodiscard]] virtual MenuItem serverItem(const net::Address& server,
                                              const std::string& lastCode) = 0;

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] Network& network() const { return *network_; }

    void enter(const Destination& destination) {
        context_->scenes.push(makeRoomScene(*context_, *network_, destination));
    }
    /// For a question over this scene, which closes itself after its answer.
    void enterOnReturn(Destination destination) { pending_ = std::move(destination); }

    void listChoices() {
        for (const std::string& notice : profile_->takeNotices()) context_->notify(notice);
        std::vector<MenuItem> items{nameItem()};
        for (MenuItem& item : ownChoices()) items.push_back(std::move(item));
        firstServer_ = items.size();
        servers_.clear();
        for (const OnlineProfile::Server& each : profile_->servers()) {
            const auto parsed = net::parseAddress(each.address);
            const auto* address = std::get_if<net::Address>(&parsed);
            if (address == nullptr) continue;
            items.push_back(serverItem(*address, net::canonicalCode(each.code).value_or("")));
            items.back().startsGroup = servers_.empty();
            servers_.push_back(*address);
        }
        hasNewRows_ = true;
        const bool isFirst = menu_.empty();
        menu_.setItems(std::move(items));
        if (isFirst && !profile_->name().empty()) menu_.select(1);
    }

private:
    [[nodiscard]] const net::Address* selectedServer() const {
        return menu_.selected() >= firstServer_ ? &servers_[menu_.selected() - firstServer_]
                                                : nullptr;
    }

    [[nodiscard]] MenuItem nameItem() {
        const std::string name = net::cleanName(profile_->name());
        const TextEntry entry{"Your name", "Up to 24 characters.", name, true,
                              [this](const std::string& typed) {
                                  profile_->setName(net::cleanName(typed));
                                  listChoices();
                                  menu_.select(1);
                                  return std::string{};
                              }};
        return {.label = "Your name",
                .activate =
                    [this, entry] { context_->scenes.push(makeTextEntryScene(*context_, entry)); },
                .value = [name] { return name.empty() ? "None yet" : name; },
                .help = "What the others in a room see. Without one, you are given a number."};
    }

    Context* context_;
    Network* network_;
    Menu menu_;
    std::unique_ptr<OnlineProfile> profile_;
    std::vector<net::Address> servers_;
    std::size_t firstServer_ = 0;
    std::optional<Destination> pending_;
    bool hasNewRows_ = false;
};

class HostScene final : public EntryScene {
public:
    using EntryScene::EntryScene;

    [[nodiscard]] std::string title() const override { return "Host a game"; }

private:
    [[nodiscard]] std::vector<MenuItem> ownChoices() override {
        return {{.label = "On this computer",
                 .activate = [this] { enter({}); },
                 .help = fmt::format(
                     "Opens a room until you leave it. Anyone on your local network can see it and "
                     "come in, until you lock it. For friends elsewhere, forward port {port} to "
                     "this computer.",
                     fmt::arg("port", net::usualPort)),
                 .startsGroup = true},
                {.label = "On a server…",
                 .activate = [this] { askForServer(); },
                 .help = "Type or paste the address of a server that runs “kickwell serve”. A room "
                         "there stays open when you leave."}};
    }

    [[nodiscard]] MenuItem serverItem(const net::Address& server,
                                      const std::string& /*lastCode*/) override {
        return {.label = server.hostAndPort(),
                .activate = [this, server] { enter({server}); },
                .help = "Makes a room on this server, where you have played before."};
    }

    void askForServer() {
        // Any word could name a host, so only a whole address is taken from the clipboard unasked.
        const std::string copied = context().window->clipboardText();
        const auto found = net::parseAddress(copied);
        const auto* address = std::get_if<net::Address>(&found);
        const bool isWhole = address != nullptr && copied.find("://") != std::string::npos;
        askForAddress(context(),
                      {"The server’s address", "Such as wss://example.org/kickwell",
                       isWhole ? address->text() : "", true, [this](const std::string& typed) {
                           const auto parsed = net::parseAddress(typed);
                           if (const auto* failure = std::get_if<net::Failure>(&parsed))
                               return failure->sentence();
                           enterOnReturn({std::get<net::Address>(parsed)});
                           return std::string{};
                       }});
    }
};

class JoinScene final : public EntryScene {
public:
    using EntryScene::EntryScene;

    void onEnter() override {
        search_ = {};
        rooms_.clear();
        EntryScene::onEnter();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key == nullptr || !key->down || key->symbol != Key::V ||
            !(key->modifiers.control || key->modifiers.system))
            return false;
        pasteInvitation();
        return true;
    }

    void update() override {
        if (!search_) return;
        if (std::vector<net::LanRoom> rooms = search_(context().now); rooms != rooms_) {
            rooms_ = std::move(rooms);
            listChoices();
        }
    }

    [[nodiscard]] std::string title() const override { return "Join a game"; }

private:
    [[nodiscard]] std::vector<MenuItem> ownChoices() override {
        std::vector<MenuItem> items{
            {.label = "Paste an invitation",
             .activate = [this] { pasteInvitation(); },
             .help = "Copy the invitation that the host sent you, and choose this or press Ctrl+V.",
             .startsGroup = true},
            {.label = "Type an invitation…",
             .activate = [this] { askForInvitation(); },
             .help = "For one that you cannot copy, such as from a phone."},
            {.label = "Join as",
             .value = [this] { return watches_ ? "Spectator" : "Player"; },
             .adjust = [this](int) { watches_ = !watches_; },
             .help = "You can change your mind in the room."},
            searchItem()};
        for (const net::LanRoom& room : rooms_) items.push_back(lanRoomItem(room));
        return items;
    }

    [[nodiscard]] MenuItem searchItem() {
        MenuItem item{.label = "Look on the local network",
                      .activate =
                          [this] {
                              search_ = search_ ? Network::Search{} : network().searchLan();
                              rooms_.clear();
                              listChoices();
                          },
                      .help = "Asks the computers near you for their open rooms.",
                      .startsGroup = true};
        if (!search_) return item;
        item.label = "Looking…";
        item.value = [count = std::ssize(rooms_)] {
            return formatPlural(count, "1 room", "{count} rooms");
        };
        item.help = "Open rooms are listed below. If a friend’s is not, a firewall may be in the "
                    "way: ask for the invitation.";
        return item;
    }

    [[nodiscard]] MenuItem lanRoomItem(const net::LanRoom& room) {
        const net::Invitation& invitation = room.invitation;
        return {.label = fmt::format("{host}’s room", fmt::arg("host", room.host)),
                .activate =
                    [this, invitation] { enter({invitation.address, invitation.code, watches_}); },
                .value =
                    [players = room.players] {
                        return fmt::format("{players} of {seats}", fmt::arg("players", players),
                                           fmt::arg("seats", maxSeats));
                    },
                .help = fmt::format(
                    fmt::runtime(room.isPlaying ? "{mode} under {rules}, at {place}. A match is "
                                                  "under way, which you can watch."
                                                : "{mode} under {rules}, at {place}."),
                    fmt::arg("mode", room.mode), fmt::arg("rules", room.rules),
                    fmt::arg("place", invitation.address.hostAndPort()))};
    }

    [[nodiscard]] MenuItem serverItem(const net::Address& server,
                                      const std::string& lastCode) override {
        const TextEntry entry{"The room’s code", "It stands at the top of the host’s screen.",
                              lastCode, true, [this, server](const std::string& typed) {
                                  const std::optional<std::string> code = net::canonicalCode(typed);
                                  if (!code) return "A code has 8 letters and digits.";
                                  enterOnReturn({server, *code, watches_});
                                  return "";
                              }};
        return {.label = server.hostAndPort(),
                .activate =
                    [this, entry] { context().scenes.push(makeTextEntryScene(context(), entry)); },
                .help = "You have played on this server, so a room’s code is enough."};
    }

    void pasteInvitation() {
        const std::string copied = context().window->clipboardText();
        const auto parsed = net::parseInvitation(copied);
        if (const auto* invitation = std::get_if<net::Invitation>(&parsed))
            enter({invitation->address, invitation->code, watches_});
        else if (trimmed(copied).empty())
            context().notify(
                "Nothing is copied. First copy the invitation that the host sent you.");
        else
            context().notify(std::get<net::Failure>(parsed).sentence());
    }

    void askForInvitation() {
        askForAddress(context(),
                      {"The invitation",
                       "All of it, up to the room’s code. Small letters do for capitals.", typed_,
                       false, [this](const std::string& typed) {
                           typed_ = typed;
                           const auto parsed = net::parseInvitation(typed);
                           const auto* invitation = std::get_if<net::Invitation>(&parsed);
                           if (invitation == nullptr)
                               return std::get<net::Failure>(parsed).sentence();
                           enterOnReturn({invitation->address, invitation->code, watches_});
                           return std::string{};
                       }});
    }

    std::string typed_; ///< So that one wrong letter can be mended.
    Network::Search search_;
    std::vector<net::LanRoom> rooms_;
    bool watches_ = false;
};

} // namespace

std::unique_ptr<Scene> makeHostScene(Context& context, Network& network) {
    return std::make_unique<HostScene>(context, network);
}

std::unique_ptr<Scene> makeJoinScene(Context& context, Network& network) {
    return std::make_unique<JoinScene>(context, network);
}

} // namespace kickwell::app
