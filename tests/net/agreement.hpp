#pragma once

#include "support/party.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {

using namespace std::chrono_literals;
using net::Exit;
using Told = net::ClientEvent::Kind;
using Why = net::Failure::Kind;

inline std::optional<Why> failureOf(const Guest& guest) {
    return guest->failure() ? std::optional{guest->failure()->kind} : std::nullopt;
}

/// Checks that all who are still in this guest's room have played out the same match, and that its
/// replay verifies once it has been saved and read.
inline Replay agreedReplay(const Party& party, std::size_t witness = 0) {
    INFO(party.network.log());
    const Guest& first = party.guests[witness];
    REQUIRE(first->match() != nullptr);
    REQUIRE(first->match()->result());
    Replay replay = first->match()->recorder().replay();
    for (const Guest& guest : party.guests) {
        if (!Party::isPresent(guest) || guest->code() != first->code()) continue;
        const net::OnlineMatch& match = *guest->match();
        REQUIRE(match.result());
        CHECK(match.result()->ending == net::Ending::PlayedOut);
        CHECK(match.result()->places == first->match()->result()->places);
        CHECK(match.recorder().finalHash() == replay.finalHash);
        CHECK(std::ranges::equal(match.recorder().seats(), replay.seats));
    }
    CHECK(verify(parseReplay(toText(replay), "online.kwr")).passed());
    return replay;
}

inline std::vector<Exit> forfeitsSeenBy(const Guest& guest) {
    std::vector<Exit> exits(guest->match()->seats().size());
    for (int seat = 0; seat < std::ssize(exits); ++seat)
        exits[seat] = guest->match()->forfeitOf(seat);
    return exits;
}

/// A route's hook that lets a test change each message of one type.
template <typename Message>
std::function<void(std::string&)> editing(const std::function<void(Message&)>& edit) {
    return [edit](std::string& bytes) {
        net::ClientMessage message = net::readClientMessage(bytes);
        if (auto* body = std::get_if<Message>(&message)) edit(*body);
        bytes = net::toServer(std::move(message));
    };
}

template <typename Message>
std::function<void(std::string&)> editingAnswer(const std::function<void(Message&)>& edit) {
    return [edit](std::string& bytes) {
        net::ServerMessage message = net::readServerMessage(bytes);
        if (auto* body = std::get_if<Message>(&message)) edit(*body);
        bytes = net::toClient(std::move(message));
    };
}

/// A match that lasts so many seconds, in which nothing falls. It goes with `stopPlaying`.
inline net::Terms idleTerms(int seconds) {
    return quickTerms(R"({"goal": {"time": ")" + std::to_string(seconds) + R"(s"}})",
                      R"("gravity": false)");
}

/// But the first guest drops one piece, whose points keep the round from being a draw.
inline void stopPlaying(Party& party) {
    struct DropsOnce final : InputSource {
        SeatInputs next(const Lane& lane, const TickClock& /*clock*/) override {
            return lane.engine().now() == 1 ? SeatInputs{tap} : SeatInputs{};
        }
        std::array<Input, 2> tap{Input{Action::HardDrop}, Input{Action::HardDrop, false}};
    };
    for (Guest& guest : party.guests) guest->setPlayer({});
    party.guests[0]->setPlayer(
        [](const net::Seat&, net::Time) { return std::make_shared<DropsOnce>(); });
}

} // namespace kickwell::test
