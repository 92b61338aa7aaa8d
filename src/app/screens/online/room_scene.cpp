#include "app/screens/online/room_scene.hpp"

#include "app/screens/online/host_choice.hpp"
#include "app/screens/online/online_match_scene.hpp"
#include "app/screens/online/room_dialogs.hpp"
#include "app/screens/online/room_panels.hpp"
#include "app/screens/online/standings_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/shell/dialog.hpp"
#include "app/shell/live_scene.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

class RoomScene final : public LiveScene {
public:
    RoomScene(Context& context, Network& network, const Destination& destination)
        : context_(context), network_(network), menu_(context),
          visit_(std::make_shared<RoomVisit>(context, network, destination)) {
        listChoices();
    }

    bool keepUp() override {
        const std::vector<net::ClientEvent> events = visit_->update();
        for (const net::ClientEvent& event : events) take(event);
        const bool isNewState = std::exchange(state_, visit_->state()) != visit_->state();
        if (isNewState && visit_->failure() && !isOnTop() && !visit_->isMatchOn())
            context_.notify(visit_->failure()->sentence());
        const bool takesOver = isInRoom() && client().isHost() && !choice_ &&
                               (client().terms() != nullptr || client().lobby().termsNumber == 0);
        if (takesOver) choice_.emplace(context_, client());
        if (events.empty() && !isNewState && (!isInRoom() || lobby_ == client().lobby()))
            return false;
        if (isInRoom() &&
            std::exchange(lobby_, client().lobby()).settings != client().lobby().settings)
            listDifferences();
        listChoices();
        return true;
    }

    void onEnter() override { listChoices(); }

    void onCommand(const CommandEvent& event) override {
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back) askToLeave();
    }

    void draw(Canvas& canvas) override {
        if (isInRoom())
            drawLobby(canvas);
        else
            drawDoor(canvas);
        if (!isOnTop()) return;
        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, isInRoom() ? "Leave" : "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string homeLabel() const override { return "Back to the room"; }
    [[nodiscard]] std::string title() const override {
        if (isInRoom()) return "Room";
        if (!visit_->failure()) return "Connecting…";
        return lobby_.members.empty() ? "Cannot enter the room" : "Out of the room";
    }

private:
    [[nodiscard]] net::Client& client() const { return visit_->client(); }
    [[nodiscard]] bool isInRoom() const { return visit_->self() != nullptr; }
    [[nodiscard]] bool isOnTop() const { return &context_.scenes.top() == this; }

    void listDifferences() {
        if (const net::Terms* terms = client().terms())
            differences_ = differencesOf(*terms, client().lobby().settings);
    }

    void take(const net::ClientEvent& event) {
        if (event.kind == net::ClientEvent::Kind::TermsChanged) listDifferences();
        if (event.kind != net::ClientEvent::Kind::MatchBegan) return;
        while (!isOnTop()) context_.scenes.pop();
        showMatch();
    }

    void showMatch() { context_.scenes.push(makeOnlineMatchScene(context_, visit_)); }

    void askToLeave() {
        const auto leave = [this] { context_.scenes.pop(); };
        if (!isInRoom() || lobby_.members.size() == 1) {
            leave();
            return;
        }
        ask(context_, "Leave the room?",
            visit_->destination().server ? "The invitation lets you back in while it is open."
                                         : "It runs on this computer, so it closes for everyone.",
            {{"Stay"}, {"Leave", leave}});
    }

    [[nodiscard]] MenuItem retryItem(std::string label, bool watches) {
        Destination destination = visit_->destination();
        destination.watches = watches;
        // Whoever made a room on a server comes back to that room.
        if (destination.server && !lobby_.members.empty()) destination.code = client().code();
        return {std::move(label), [this, destination] {
                    context_.scenes.replaceTop(makeRoomScene(context_, network_, destination));
                }};
    }

    [[nodiscard]] std::vector<MenuItem> doorChoices() {
        const std::optional<net::Failure>& failure = visit_->failure();
        std::vector<MenuItem> items;
        if (failure && failure->kind == net::Failure::Kind::RoomFull)
            items.push_back(retryItem("Watch instead", true));
        if (failure && failure->kind != net::Failure::Kind::Kicked)
            items.push_back(retryItem("Try again", visit_->destination().watches));
        items.push_back({failure ? "Back" : "Cancel", [this] { context_.scenes.pop(); }});
        return items;
    }

    [[nodiscard]] MenuItem startItem() {
        const bool waits = visit_->startsWhenReady();
        MenuItem item{.label = "Start", .activate = [this, waits] {
                          visit_->setStartsWhenReady(!waits);
                          listChoices();
                      }};
        if (waits) {
            item.label = "Waiting for the others…";
            item.help = "The match starts as soon as everyone is ready. Press again to hold it.";
        } else if (lobby_.players() < 2) {
            item.activate = {};
            item.help = "A match needs two. Send a friend the invitation, or add a bot.";
        } else if (!lobby_.canStart()) {
            item.label = "Start when all are ready";
        }
        if (item.help.empty()) item.help = "Your choices below hold for the whole match.";
        return item;
    }

    [[nodiscard]] MenuItem firstItem() {
        if (visit_->isMatchOn()) return {"Watch the match", [this] { showMatch(); }};
        if (choice_) return startItem();
        if (visit_->self()->watches)
            return {.label = "Waiting for a match", .help = "It is shown as soon as it starts."};
        const bool isReady = visit_->self()->isReady;
        return {.label = isReady ? "Not ready after all" : "I am ready",
                .activate = [this, isReady] { client().setReady(!isReady); },
                .help = "The host starts once everyone is ready. A change of rules asks again."};
    }

    [[nodiscard]] MenuItem invitationItem() {
        return {.label = "Copy the invitation",
                .activate =
                    [this] {
                        context_.window->setClipboardText(visit_->invitation());
                        context_.notify("The invitation is copied. Send it to your friends.");
                    },
                .help = visit_->invitation()};
    }

    void addHostChoices(std::vector<MenuItem>& items) {
        const std::size_t first = items.size();
        if (!lobby_.isPlaying) {
            items.insert(items.end(), {choice_->modeItem(), choice_->rulesItem(),
                                       choice_->roundsItem(), choice_->attacksItem()});
            if (lobby_.players() < maxSeats) items.push_back(addBotItem(context_, *visit_));
        }
        items.insert(items.end(), {removeMemberItem(context_, *visit_), choice_->lockItem()});
        items[first].startsGroup = true;
    }

    [[nodiscard]] std::vector<MenuItem> lobbyChoices() {
        std::vector<MenuItem> items{firstItem(), invitationItem()};
        if (!visit_->destination().server) items.push_back(internetItem(context_, *visit_));
        if (choice_) addHostChoices(items);
        items.push_back(sayItem(context_, *visit_));
        items.back().startsGroup = true;
        items.push_back(readRulesItem(context_, *visit_));
        const bool watches = visit_->self()->watches;
        items.push_back({.label = watches ? "Take a seat" : "Watch instead",
                         .activate = [this, watches] { client().setWatching(!watches); },
                         .help = "From the next match on."});
        items.push_back({.label = "Settings",
                         .activate = [this] { context_.scenes.push(makeSettingsScene(context_)); },
                         .help = "Your handling, keys, sound and display. You stay in the room."});
        if (client().match() != nullptr && !visit_->isMatchOn())
            items.push_back({"Last results", [this] {
                                 if (!visit_->isMatchOn())
                                     context_.scenes.push(makeStandingsScene(context_, visit_));
                             }});
        return items;
    }

    /// The rows are left alone unless they differ, and the selection follows its label.
    void listChoices() {
        std::vector<MenuItem> items = isInRoom() ? lobbyChoices() : doorChoices();
        std::vector<std::string> labels(items.size());
        std::ranges::transform(items, labels.begin(), &MenuItem::label);
        std::vector<std::string> helps(items.size());
        std::ranges::transform(items, helps.begin(), &MenuItem::help);
        if (std::exchange(helps_, helps) == helps && labels == labels_) return;
        const auto kept =
            std::ranges::find(labels, menu_.empty() ? "" : menu_.selectedItem().label);
        const bool staysInPlace = isInRoom() && labels.size() == labels_.size();
        std::size_t selected = staysInPlace ? menu_.selected() : 0;
        if (kept != labels.end() && isInRoom())
            selected = static_cast<std::size_t>(kept - labels.begin());
        menu_.setItems(std::move(items));
        menu_.select(selected);
        labels_ = std::move(labels);
    }

    void drawDoor(Canvas& canvas) {
        const ThemeColors& colors = canvas.colors();
        const std::optional<net::Failure>& failure = visit_->failure();
        const std::optional<net::Address>& server = visit_->destination().server;
        std::string text = server ? server->hostAndPort() : "A room opens on this computer.";
        if (failure) text = failure->sentence();
        const TextStyle style{17, colors.text, false, Align::Center};
        const float height = std::min(220.F, canvas.paragraphHeight(text, 472, style));
        Rect box = pageOf(canvas).centered({520, 116 + height + menu_.fullHeight()});
        drawPanel(canvas, box, failure ? std::optional{colors.danger} : std::nullopt);
        box = box.inset(gutter);
        canvas.text(title(), box.cutTop(48).center() - Vec{0, 6},
                    {28, colors.text, true, Align::Center});
        canvas.paragraph(text, box.cutTop(height + 20), style);
        menu_.draw(canvas, box);
    }

    void drawLobby(Canvas& canvas) {
        Rect page = pageOf(canvas, 1080);
        cutHeading(canvas, page, fmt::format("Room {code}", fmt::arg("code", client().code())),
                   lobby_.settings.isLocked ? "Locked" : "");
        const Rect foot = page.cutBottom(28).movedBy({0, 8});
        drawPanel(canvas, foot);
        canvas.text(menu_.selectedItem().help, foot.leftMiddle() + Vec{22, 0},
                    {14, canvas.colors().text, false, Align::Left, foot.width - 44});
        Rect side = page.cutLeft(page.width * 0.36F);
        menu_.drawOnPanel(canvas, side);
        page.cutLeft(16);
        drawMembers(canvas, page.cutTop(std::max(216.F, page.height * 0.47F)), client());
        if (!visit_->log().empty()) {
            drawRoomLog(canvas, page.cutBottom(page.height > 240 ? 78 : 38), visit_->log());
            page.cutBottom(8);
        }
        drawTerms(canvas, page, client(), differences_);
        drawReconnecting(canvas, *visit_);
    }

    Context& context_;
    Network& network_;
    Menu menu_;
    std::shared_ptr<RoomVisit> visit_;
    std::optional<HostChoice> choice_;
    std::vector<RuleDifference> differences_;
    // As they were when the rows were last listed.
    net::Client::State state_ = net::Client::State::Connecting;
    net::Lobby lobby_;
    std::vector<std::string> labels_;
    std::vector<std::string> helps_;
};

} // namespace

std::unique_ptr<Scene> makeRoomScene(Context& context, Network& network,
                                     const Destination& destination) {
    return std::make_unique<RoomScene>(context, network, destination);
}

} // namespace kickwell::app
