#pragma once

#include "app/harness.hpp"
#include "app/screens/online/entry_scenes.hpp"
#include "app/shell/live_scene.hpp"
#include "app/shell/network.hpp"
#include "support/party.hpp"

namespace kickwell::test {

/// Every address leads to the one server of a party, and no socket is opened.
class PartyNetwork final : public app::Network {
public:
    Party party;
    std::shared_ptr<Route> route = std::make_shared<Route>(); ///< The game's own.
    std::vector<net::LanRoom> lanRooms;
    std::optional<net::Failure> failureToHost;
    int uses = 0;
    int hostsRunning = 0;

    [[nodiscard]] static net::Address address() { return {.host = "games.example"}; }

    [[nodiscard]] net::Dialer dialerFor(const net::Address& /*address*/) override {
        ++uses;
        return party.network.dialer(route);
    }
    [[nodiscard]] std::variant<std::unique_ptr<net::Host>, net::Failure>
    startHost(net::HostOptions /*options*/) override {
        ++uses;
        if (failureToHost) return *failureToHost;
        return std::make_unique<CountedHost>(hostsRunning);
    }
    [[nodiscard]] Search searchLan() override {
        return [this](app::Time /*now*/) {
            ++uses;
            return lanRooms;
        };
    }

private:
    class CountedHost final : public net::Host {
    public:
        explicit CountedHost(int& count) : count_(&count) { ++count; }
        CountedHost(const CountedHost&) = delete;
        CountedHost& operator=(const CountedHost&) = delete;
        ~CountedHost() override { --*count_; }

        [[nodiscard]] net::Address localAddress() const override { return address(); }
        [[nodiscard]] net::Address sharedAddress() const override { return address(); }

    private:
        int* count_;
    };
};

/// Lies under the screens, and moves the party on by the game's clock.
class PartyScene final : public app::LiveScene {
public:
    PartyScene(const app::Context& context, Party& party)
        : context_(&context), party_(&party), time_(context.now) {}

    bool keepUp() override {
        for (; time_ + party_->step <= context_->now; time_ += party_->step)
            party_->run(party_->step);
        return false;
    }
    void onCommand(const app::CommandEvent& /*event*/) override {}
    void draw(app::Canvas& /*canvas*/) override {}
    [[nodiscard]] std::string title() const override { return "Outside"; }

private:
    const app::Context* context_;
    Party* party_;
    app::Time time_;
};

/// A base, so that the network outlives the game.
struct WithNetwork {
    PartyNetwork network;
    Party& party = network.party; // NOLINT(cppcoreguidelines-avoid-const-or-ref-data-members)
};

struct OnlineHarness : WithNetwork, Harness {
    void openEntry(std::unique_ptr<app::Scene> (*make)(app::Context&, app::Network&)) {
        start();
        open([this](app::Context& game) { return std::make_unique<PartyScene>(game, party); });
        open([&](app::Context& game) { return make(game, network); });
    }

    void waitToShow(std::string_view words) {
        waitUntil([&] { return shows(words).found; });
    }

    /// A stand-in called Host makes a room.
    Guest& makeRoom(const net::Terms& terms = quickTerms()) {
        Guest& host = party.enter({.name = "Host"});
        host->configure({.rounds = 1});
        host->offer(terms);
        party.runUntil([&] { return host->terms() != nullptr; });
        platform.clipboard = net::Invitation{PartyNetwork::address(), host->code()}.text();
        return host;
    }

    void pasteInvitation() {
        openEntry(app::makeJoinScene);
        click("Paste an invitation");
    }

    Guest& joinRoom(const net::Terms& terms = quickTerms()) {
        Guest& host = makeRoom(terms);
        pasteInvitation();
        waitToShow("FIRST TO 1");
        return host;
    }

    void hostRoom() {
        openEntry(app::makeHostScene);
        click("On this computer");
        waitToShow("FIRST TO");
    }

    /// A stand-in takes the invitation that the game copies.
    Guest& invite(std::string name) {
        click("Copy the invitation");
        const auto invitation = std::get<net::Invitation>(net::parseInvitation(platform.clipboard));
        Guest& guest = party.add({.name = std::move(name), .code = invitation.code});
        waitUntil([&] { return guest->terms() != nullptr || guest->failure(); });
        wait(Duration{300});
        return guest;
    }

    /// The other stand-ins get ready, and the first one starts the match.
    void startAsGuest() {
        waitUntil([this] {
            for (Guest& guest : party.guests) guest->setReady(true);
            return party.guests[0]->canStart();
        });
        party.guests[0]->start();
    }

    void topOut() {
        waitForTitle("Playing");
        for (int drops = 0; drops < 60 && isAt("Playing"); ++drops) {
            press(app::Command::HardDrop);
            wait(Duration{100});
        }
    }

    void waitForResults() {
        waitUntil([this] { return isAt("Results").found; });
        wait(Duration{500});
    }
};

} // namespace kickwell::test
