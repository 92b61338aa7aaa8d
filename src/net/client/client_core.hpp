#pragma once

#include "net/client/followed_match.hpp"
#include "net/client/line.hpp"

namespace kickwell::net {

/// A client's state. client.cpp has what a player asks of it, and client_core.cpp the rest.
struct Client::Core {
    explicit Core(ClientOptions given);

    void update(Time time, const Listener& listener);
    void sendStance();
    void close(Failure failure);
    [[nodiscard]] bool hasTerms() const { return terms && termsNumber == lobby.termsNumber; }

    ClientOptions options;
    Line line;
    SourceMakers makers;
    std::vector<ClientEvent> events;

    Welcome welcome;
    Lobby lobby;
    Stance stance;
    std::optional<Terms> terms;
    int termsNumber = 0;
    std::unique_ptr<FollowedMatch> match;

    std::optional<std::string> offer; ///< Until the server has taken or refused it.
    std::size_t offerSent = 0;
    std::optional<RoomSettings> earlySettings; ///< Chosen while the line was down.

private:
    void exchange(Instant time, Duration now, const Listener& listener);
    void take(const Refusal& refusal, Duration now);
    void take(const Welcome& given, Duration now);
    void take(const Pong& /*pong*/, Duration /*now*/) {}
    void take(const Lobby& given, Duration now);
    void take(const Said& said, Duration now);
    void take(const TermsPiece& piece, Duration now);
    void take(const MatchStart& start, Duration now);
    void take(const FeedPiece& piece, Duration now);
    void sendOffer(Duration now);
    void endMatch();
    void tell(ClientEvent event);

    std::optional<Time> epoch_;
    std::string download_;
    std::optional<MatchStart> nextMatch_; ///< Held back, so that the end of the last can be seen.
    bool hasToldEnd_ = false;
    bool hasJustToldEnd_ = false;
    Allowance offerPieces_ = Allowance::perSecond(maxMessagesPerSecond / 2, 4);
    Allowance termsLoads_ = Allowance::perSecond(1, 16);
    Allowance matchLoads_ = Allowance::perSecond(4, 16);
};

} // namespace kickwell::net
