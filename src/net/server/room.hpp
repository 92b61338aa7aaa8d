#pragma once

#include "net/server/link.hpp"
#include "net/server/refereed_match.hpp"
#include "net/server/terms_intake.hpp"

#include <deque>
#include <map>

namespace kickwell::net {

/// The members of a room, its terms and its matches, and what each member has yet to be sent.
class Room {
public:
    /// `options` must outlive it. Rooms whose `phase` differs send at different times, so that the
    /// server is never busy for long.
    Room(std::string code, std::uint64_t number, const ServerOptions& options, Duration phase);

    /// Lets a client in, or back in by its token. The link must last until `disconnect`, `remove`
    /// or another `enter` of that member, or until it is among `takeDismissals`.
    [[nodiscard]] std::variant<MemberId, Failure::Kind>
    enter(const Hello& hello, Link& link, const std::string& address, Duration now);
    /// The member keeps their place for `timeToReturn`.
    void disconnect(MemberId id, Duration now);
    void remove(MemberId id, Duration now);

    /// Throws `ProtocolError`.
    void receive(MemberId id, const ClientMessage& message, Duration now);
    /// Members are sent the feed once in each `feedInterval`, and notices at once.
    void update(Duration now, Duration feedInterval);
    /// Sends what can be sent now, whether or not it is time.
    void flush(Duration now);

    struct Dismissal {
        Link* link = nullptr;
        Failure::Kind reason = Failure::Kind::Kicked;
    };
    /// The links of those who were kicked, or who came back by another.
    [[nodiscard]] std::vector<Dismissal> takeDismissals() { return std::exchange(dismissals_, {}); }

    /// Names the room by its number, since whoever reads its code can enter it.
    void log(std::string_view event) const;

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    [[nodiscard]] const CheckedTerms& terms() const { return terms_; }
    [[nodiscard]] bool isEmpty() const { return people_.empty(); }

private:
    /// Without accounts, this is all that tells someone from others at their address.
    struct Caller {
        std::string address;
        std::string name; ///< As it was given, so perhaps empty.

        friend bool operator==(const Caller&, const Caller&) = default;
    };

    struct Bar {
        Caller caller;
        Duration until{0};
    };

    struct Person {
        Caller caller;
        Link* link = nullptr;
        Duration lostAt{0};
        std::string token;
        Bookmark sent;
        std::size_t termsSent = 0; ///< Of the bytes of terms that are on their way.
        Allowance phrases = Allowance::perSecond(1, 1);
        Allowance notices = Allowance::perSecond(20, 20);
        Duration answeredAt{0}; ///< When a track was last answered with the feed.
    };

    /// The latest piece of the feed that was written out, which most members are due as well.
    struct SharedPiece {
        std::optional<std::size_t> from;
        std::string message;
    };

    [[nodiscard]] Member& member(MemberId id);
    [[nodiscard]] std::optional<Failure::Kind> objectionTo(bool watches) const;
    [[nodiscard]] bool isBarred(const Caller& caller, Duration now) const;
    MemberId addMember(Member member);
    void welcome(MemberId id, Link& link, Duration now);

    void take(MemberId id, const Stance& stance);
    void say(MemberId id, int phrase, Duration now);
    void obey(const ClientMessage& message, Duration now);
    void kick(MemberId id, Duration now);
    void configure(RoomSettings settings);
    void adopt(CheckedTerms terms);
    void clearReadyMarks();
    void start(Duration now);
    void followMatch(Duration now);

    void answerTracks(Person& person, Duration now);
    /// As `flush`, but not to those whose tracks have been answered after that time.
    void flushUnanswered(Duration since, Duration now);
    void sendLobby(Duration now);
    void sendHistory(Person& person, Duration now, SharedPiece& shared);
    void sendFeed(Person& person, Duration now, SharedPiece& shared);

    std::string code_;
    std::uint64_t number_;
    const ServerOptions* options_;
    Lobby lobby_;
    std::map<MemberId, Person> people_;
    std::map<MemberId, Handling> handling_; ///< Of bots too.
    MemberId lastId_ = 0;
    TermsIntake intake_;
    CheckedTerms terms_;
    std::unique_ptr<RefereedMatch> match_; ///< Kept after its end, for those who are behind.
    Duration playedAt_{0};
    int matches_ = 0;
    std::vector<Dismissal> dismissals_;
    std::deque<Bar> bars_; ///< The latest last.

    Lobby sentLobby_;
    Allowance lobbies_ = Allowance::perSecond(10, 5);
    Allowance phrases_ = Allowance::perSecond(10, 10);
    Allowance starts_ = Allowance::perSecond(1, 8);
    Duration phase_;
    Duration nextFlush_{0};
    Duration feedInterval_ = trackInterval;
};

} // namespace kickwell::net
