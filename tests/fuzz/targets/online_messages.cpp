#include "fuzz/targets/checks.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/party.hpp"

// An input is a conversation. Each turn has a byte whose lowest bits pick a connection and whose
// others say how long to wait first, and then a message with its length.
namespace kickwell::fuzz {
namespace {

constexpr int connectionsInTalk = 4;
constexpr std::chrono::milliseconds talkTimeUnit{20};
constexpr std::chrono::minutes longestTalk{1};

struct TalkTurn {
    int connection = 0;
    net::Duration wait{0};
    std::string message;
};

std::vector<TalkTurn> turnsIn(std::string_view input) {
    std::vector<TalkTurn> turns;
    net::Reader reader(input);
    try {
        for (net::Duration total{0}; total < longestTalk; total += turns.back().wait) {
            const auto head = static_cast<int>(reader.upTo(127));
            TalkTurn turn{head % connectionsInTalk, head / connectionsInTalk * talkTimeUnit};
            reader.text(turn.message, 2 * net::maxMessageBytes);
            turns.push_back(std::move(turn));
        }
    } catch (const net::ProtocolError&) {
        return turns;
    }
    return turns;
}

/// Writes down what passes a route.
struct Transcript {
    std::function<void(std::string&)> hook(const test::Party& party, int connection) {
        return [this, &party, connection](const std::string& message) {
            writer.bits((party.network.now() - time) / talkTimeUnit * connectionsInTalk +
                        connection);
            writer.text(message, message.size());
            time = party.network.now();
        };
    }

    net::Writer writer;
    net::Time time;
};

/// What the server and what the host heard, in a short match in which all attack.
std::pair<std::string, std::string> recordedTalk(int rounds) {
    // These outlive the party, whose guests say goodbye as it ends.
    Transcript toServer;
    Transcript toHost;
    test::Party party;
    party.step = talkTimeUnit;
    const test::Guest& host =
        party.enter({}, {.toServer = toServer.hook(party, 0), .toClient = toHost.hook(party, 0)});
    const test::Guest& guest = party.join({.toServer = toServer.hook(party, 1)});
    host->addBot(1);
    guest->say(0);
    const GameLoader loader(std::nullopt);
    const LoadedRuleset rules = loader.rulesetFrom(json::parse(
        R"({"clock": {"tick": "10ms"}, "board": {"width": 4, "height": 4, "buffer": 2},
            "pieces": {"D": {"color": "cyan", "shape": ["XX", ".."]}}, "attack": {"clear": {"1": 1}}})",
        "rules"));
    party.begin(net::termsFor(loader.mode("versus"), rules), {.rounds = rounds});
    party.run(std::chrono::seconds{5 * rounds});
    host->giveUp();
    host->remove(guest->id());
    party.finish();
    return {toServer.writer.take(), toHost.writer.take()};
}

class ScriptedConnection final : public net::Connection {
public:
    explicit ScriptedConnection(std::deque<std::string>& script) : script_(&script) {}

    void send(std::string message) override { std::ignore = net::readClientMessage(message); }
    [[nodiscard]] std::optional<std::string> receive() override {
        if (script_->empty()) return std::nullopt;
        std::string message = std::move(script_->front());
        script_->pop_front();
        return message;
    }
    [[nodiscard]] std::optional<net::Failure> failure() const override { return std::nullopt; }

private:
    std::deque<std::string>* script_;
};

} // namespace

bool playClientMessages(std::string_view input) {
    test::VirtualNetwork network;
    std::array<std::unique_ptr<net::Connection>, connectionsInTalk> connections;
    for (TalkTurn& turn : turnsIn(input)) {
        network.update(network.now() + turn.wait);
        auto& connection = connections[turn.connection];
        if (!connection || connection->failure()) connection = network.dialer()();
        connection->send(std::move(turn.message));
        // Whatever it is told, all that a server says can be read.
        while (const std::optional<std::string> answer = connection->receive())
            std::ignore = net::readServerMessage(*answer);
    }
    network.update(network.now() + talkTimeUnit);
    requirePrintable(network.log());
    return network.log().find("began") != std::string::npos;
}

bool playServerMessages(std::string_view input) {
    for (const net::LanRoom& room : net::readLanAnswer(input, "192.0.2.1"))
        requirePrintable(room.host + room.rules + room.mode + room.invitation.text());
    std::deque<std::string> script;
    net::Client client({.dial = [&script] { return std::make_unique<ScriptedConnection>(script); },
                        .makeBot = test::standInFor});
    client.setPlayer(test::standInFor);
    net::Time now;
    client.update(now);
    for (TalkTurn& turn : turnsIn(input)) {
        script.push_back(std::move(turn.message));
        client.update(now += turn.wait);
        for (const net::ClientEvent& event : client.takeEvents()) requirePrintable(event.text);
        for (const net::Member& member : client.lobby().members) requirePrintable(member.name);
    }
    client.leave();
    requirePrintable(client.failure()->sentence());
    if (client.match() == nullptr) return false;
    const std::string replay = toText(client.match()->recorder().replay());
    requireAccepted([&replay] {
        require(verify(parseReplay(replay, "replay")).passed(), "a client's replay verifies");
    });
    return true;
}

Seeds clientMessageSeeds() { return {recordedTalk(1).first, recordedTalk(2).first}; }

Seeds serverMessageSeeds() {
    const net::Address server{.fingerprint = std::string(net::fingerprintLength, 'A')};
    return {recordedTalk(1).second, net::lanAnswer(server, {{{.code = "ABCDEFGH"}, "Host"}}),
            recordedTalk(2).second};
}

} // namespace kickwell::fuzz
