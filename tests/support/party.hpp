#pragma once

#include "net/client.hpp"
#include "support/stand_in.hpp"
#include "support/virtual_network.hpp"
#include "json/parse.hpp"

namespace kickwell::test {

class StandInSource final : public InputSource {
public:
    explicit StandInSource(std::chrono::milliseconds keyTime) : player_(keyTime) {}

    [[nodiscard]] SeatInputs next(const Lane& lane, const TickClock& /*clock*/) override {
        return player_.inputsFor(lane.engine());
    }

private:
    StandIn player_;
};

/// Each member plays at a speed of its own.
inline std::shared_ptr<InputSource> standInFor(const net::Seat& seat, net::Time /*now*/ = {}) {
    return std::make_shared<StandInSource>(std::chrono::milliseconds{10 + 10 * (seat.member % 4)});
}

/// `members` are laid over a ruleset in which matches are short and full of attacks.
inline net::Terms quickTerms(std::string_view mode = "versus", const std::string& members = "") {
    const GameLoader loader(std::nullopt);
    const LoadedRuleset rules = withLayers(
        loader.rulesetFrom(json::parse(R"({"extends": "guideline", "clock": {"tick": "10ms"},
            "board": {"width": 6, "height": 12}, "attack": {"clear": {"1": 2, "2": 3}}})",
                                       "quick.json")),
        {json::parse("{" + members + "}", "members.json")});
    return net::termsFor(mode.starts_with('{') ? loader.modeFrom(json::parse(mode, "mode.json"))
                                               : loader.mode(mode),
                         rules);
}

struct Guest {
    std::shared_ptr<Route> route;
    std::unique_ptr<net::Client> client;
    std::vector<net::ClientEvent> events;
    double speed = 1; ///< Of its clock.
    net::Time clock;

    net::Client* operator->() const { return client.get(); }
    [[nodiscard]] bool wasTold(net::ClientEvent::Kind kind, std::string_view words = {}) const {
        return std::ranges::any_of(events, [&](const net::ClientEvent& event) {
            return event.kind == kind && event.text.find(words) != std::string::npos;
        });
    }
};

/// Clients on a virtual network, played by stand-ins.
struct Party {
    explicit Party(net::ServerOptions options = {}) : network(std::move(options)) {}

    /// With no code in `options`, it makes a room.
    Guest& add(net::ClientOptions options = {}, Route route = {}) {
        Guest& guest = guests.emplace_back(Guest{std::make_shared<Route>(std::move(route))});
        options.dial = network.dialer(guest.route);
        options.makeBot = standInFor;
        guest.client = std::make_unique<net::Client>(std::move(options));
        guest->setPlayer(standInFor);
        return guest;
    }

    /// As `add`, and waits until it is in the room or refused.
    Guest& enter(net::ClientOptions options = {}, Route route = {}) {
        Guest& guest = add(std::move(options), std::move(route));
        runUntil([&] { return guest->state() != net::Client::State::Connecting; });
        return guest;
    }
    Guest& join(Route route = {}) { return enter({.code = guests[0]->code()}, std::move(route)); }

    /// The first guest offers the terms, all mark themselves ready, and the match begins.
    void begin(const net::Terms& terms, net::RoomSettings settings = {.rounds = 1}) {
        guests[0]->configure(settings);
        guests[0]->offer(terms);
        start();
    }

    void start(std::size_t first = 0) {
        Guest& host = guests[first];
        runUntil([&] {
            for (std::size_t index = first; index < guests.size(); ++index)
                if (guests[index].client) guests[index]->setReady(true);
            return host->canStart();
        });
        host->start();
        runUntil([&] {
            return std::all_of(guests.begin() + static_cast<std::ptrdiff_t>(first), guests.end(),
                               [&](const Guest& guest) {
                                   return !isPresent(guest) || guest->code() != host->code() ||
                                          isPlaying(guest);
                               });
        });
    }

    void finish() {
        runUntil([this] { return std::ranges::none_of(guests, isPlaying); },
                 std::chrono::minutes{5});
    }

    void run(net::Duration time) {
        for (; time > net::Duration{0}; time -= step) {
            network.update(network.now() + step);
            for (Guest& guest : guests) {
                if (!guest.client) continue;
                guest.clock += std::chrono::round<net::Duration>(step * guest.speed);
                guest->update(guest.clock);
                for (net::ClientEvent& event : guest->takeEvents())
                    guest.events.push_back(std::move(event));
            }
        }
    }

    void runUntil(const std::function<bool()>& isDone,
                  net::Duration patience = std::chrono::seconds{45}) {
        for (; !isDone(); patience -= step) {
            if (patience < step) throw std::runtime_error("it never happened:\n" + network.log());
            run(step);
        }
    }

    static bool isPresent(const Guest& guest) { return guest.client && !guest->failure(); }
    static bool isPlaying(const Guest& guest) {
        return guest.client && guest->match() != nullptr && !guest->match()->result();
    }

    std::chrono::milliseconds step{5};
    VirtualNetwork network;
    std::deque<Guest> guests;
};

} // namespace kickwell::test
