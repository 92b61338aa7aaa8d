#pragma once

#include "net/connection.hpp"
#include "net/online_match.hpp"
#include "net/terms.hpp"

namespace kickwell::net {

/// Makes whoever plays a seat. It is called as each round begins and after each gap in play, when
/// the lane holds no key; the source before is then let go.
using SourceMaker = std::function<std::shared_ptr<InputSource>(const Seat& seat, Time now)>;

/// Our bot at that level, thinking on a thread of its own. It plays each seat a little differently.
[[nodiscard]] std::shared_ptr<InputSource> makeBotSource(int level, const OnlineMatch& match,
                                                         const Seat& seat);

struct ClientOptions {
    Dialer dial;
    std::string name;
    Handling handling;
    std::string code; ///< Of the room to join. With none, a room is made.
    bool watches = false;
    SourceMaker makeBot; ///< For the bots' seats, in place of `makeBotSource`.
};

/// Something to tell the player, or to change screens for.
struct ClientEvent {
    enum class Kind : std::uint8_t {
        Joined, ///< `text` is the name, for this and the next two.
        Left,
        BecameHost,
        Said,          ///< `text` is the phrase.
        TermsChanged,  ///< `terms()` is new.
        Refused,       ///< A wish was refused, and `text` is the sentence. The client stays.
        MatchBegan,    ///< `match()` is new.
        SeatForfeited, ///< `text` is the sentence.
        MatchEnded,    ///< `match()` has its result: save its replay. `text` may say why.
    };

    Kind kind = Kind::Joined;
    MemberId member = 0;
    std::string text;
};

/// One person's part in a room, from the greeting to the goodbye. It has no thread and no clock,
/// never waits, and throws nothing for what a server or a network does. A wish that is not this
/// member's to make, or not now, is ignored.
class Client {
public:
    enum class State : std::uint8_t { Connecting, InRoom, Reconnecting, Closed };

    /// Told after each tick of `OnlineMatch::game`, with the inputs of the lanes that played in it.
    using Listener = std::function<void(const TickInputs&)>;

    explicit Client(ClientOptions options);
    /// Leaves the room.
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Call it as often as keys are polled in play, and at least 30 times a second otherwise.
    void update(Time now, const Listener& listener = {});
    [[nodiscard]] std::vector<ClientEvent> takeEvents();

    [[nodiscard]] State state() const;
    /// Why it is closed.
    [[nodiscard]] const std::optional<Failure>& failure() const;

    [[nodiscard]] const std::string& code() const; ///< Empty while connecting.
    [[nodiscard]] MemberId id() const;
    [[nodiscard]] const Lobby& lobby() const;
    [[nodiscard]] bool isHost() const;
    /// Null until the room's present rules have arrived.
    [[nodiscard]] const Terms* terms() const;
    /// The match under way, or else the latest; null before the first. It outlasts a failure, and
    /// is replaced only in an `update` that gives `MatchBegan`.
    [[nodiscard]] const OnlineMatch* match() const;

    /// Who plays the own seat from now on. Without one, no key is pressed.
    void setPlayer(SourceMaker makeSource);
    /// For the matches to come.
    void setHandling(const Handling& handling);
    void setReady(bool isReady);
    void setWatching(bool watches);
    /// An index of `phrases`. One a second is heard.
    void say(int phrase);
    /// Forfeits the match, and stays in the room.
    void giveUp();
    void leave();

    // For the host, outside a match. The first two may be called while connecting.
    void offer(const Terms& terms);
    void configure(const RoomSettings& settings);       ///< In a match, only the lock changes.
    void addBot(int level, std::string_view name = {}); ///< Without a name, it has the level's.
    void remove(MemberId member);                       ///< A bot, or at any time a person.
    [[nodiscard]] bool canStart() const;
    /// Also the rematch: a match's end clears every ready mark.
    void start();

private:
    struct Core;
    std::unique_ptr<Core> core_;
};

} // namespace kickwell::net
