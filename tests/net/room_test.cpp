#include "base/text.hpp"
#include "net/agreement.hpp"

namespace kickwell::test {

TEST_CASE("a lobby has names, ready marks, pings, bots and phrases") {
    Party party;
    const Guest& host = party.enter({.name = "Host"});
    const Guest& guest = party.enter({.code = host->code()}, {.delay = 40ms});
    host->addBot(2);
    guest->addBot(2);
    host->offer(quickTerms());
    party.run(2s);
    REQUIRE(guest->lobby().members.size() == 3);
    CHECK(guest->lobby() == host->lobby());
    CHECK(guest->lobby().members[0].name == "Host");
    CHECK(guest->lobby().members[1].name == "Player 2");
    CHECK(guest->lobby().members[1].ping == 80);
    CHECK(guest->lobby().members[2].botLevel == 2);
    CHECK(host.wasTold(Told::Joined, "Player 2"));
    REQUIRE(guest->terms() != nullptr);
    CHECK(guest->terms()->rules.recordKey == quickTerms().rules.recordKey);
    CHECK_FALSE(host->canStart());

    guest->setReady(true);
    guest->say(1);
    guest->say(2);
    party.run(300ms);
    CHECK(host->canStart());
    CHECK(host.wasTold(Told::Said, net::phrases[1]));
    CHECK_FALSE(host.wasTold(Told::Said, net::phrases[2]));

    SUBCASE("other rules clear the marks") { host->offer(quickTerms("sprint")); }
    SUBCASE("other rounds clear the marks") { host->configure({.rounds = 7}); }
    SUBCASE("a spectator has none") {
        guest->setWatching(true);
        host->remove(3);
    }
    party.run(1s);
    CHECK_FALSE(host->lobby().members[1].isReady);
    CHECK_FALSE(host->canStart());
}

TEST_CASE("a name stays text, and is cut to 24 characters") {
    Party party;
    const Guest& host = party.enter({}, {.toServer = editing<net::Hello>([](net::Hello& hello) {
                                             hello.name = "{0}\x1b[2J\n" + std::string(40, 'x');
                                         })});
    const std::string name = host->lobby().members[0].name;
    CHECK(name.starts_with("{0}"));
    CHECK(name.find_first_of("\x1b\n") == std::string::npos);
    CHECK(countCharacters(name) == 24);
    CHECK(net::sentenceOf(Exit::Left, name) == name + " left.");
}

TEST_CASE("a rematch has another seed, with the handling that each player chose") {
    Party party;
    const Guest& host = party.enter();
    const Guest& guest = party.join();
    party.begin(quickTerms());
    party.finish();
    const Replay first = agreedReplay(party);
    CHECK(guest.wasTold(Told::MatchEnded));
    CHECK_FALSE(host->canStart());

    guest->setHandling({.das = 90ms, .initialHold = true});
    party.start();
    party.finish();
    const Replay second = agreedReplay(party);
    CHECK(second.setup.seed != first.setup.seed);
    CHECK(second.setup.handling[1] == Handling{.das = 90ms, .initialHold = true});
}

TEST_CASE("a room and its match outlive the host, whose bots forfeit and then play for the next") {
    Party party;
    Guest& host = party.enter();
    host->addBot(1);
    const Guest& heir = party.join();
    party.join();
    party.begin(quickTerms(), {.rounds = 2});
    party.run(4s);
    host.client.reset();
    party.finish();
    CHECK(forfeitsSeenBy(heir) == std::vector{Exit::Left, Exit::Left, Exit::None, Exit::None});
    CHECK(heir->isHost());
    CHECK(heir.wasTold(Told::BecameHost));
    CHECK(agreedReplay(party, 1).summary.players[0].hasForfeited);

    party.start(1);
    party.finish();
    CHECK(agreedReplay(party, 1).summary.players[0].pieces > 0);
    party.guests.clear();
    party.run(20ms);
    CHECK(party.network.server().rooms() == 0);
}

TEST_CASE("giving up counts in a countdown, in play, after topping out and between rounds") {
    Party party;
    party.enter({}, {.delay = 60ms});
    party.join();
    const Guest& quitter = party.join({.delay = 90ms});
    party.begin(quickTerms(), {.rounds = 2});
    const net::OnlineMatch& match = *quitter->match();
    SUBCASE("countdown") {}
    SUBCASE("play") { party.run(4s); }
    SUBCASE("out") {
        party.runUntil([&] { return match.game().lane(2).outcome() == Outcome::Lost; });
    }
    SUBCASE("between") {
        party.runUntil([&] { return match.game().status() == Game::Status::BetweenRounds; });
    }
    quitter->giveUp();
    party.finish();
    CHECK(forfeitsSeenBy(quitter) == std::vector{Exit::None, Exit::None, Exit::GaveUp});
    CHECK(match.result()->places[2] == 3);
    CHECK(agreedReplay(party).summary.players[2].hasForfeited);
}

TEST_CASE("only the host can kick and lock, and a lock keeps nobody from coming back") {
    Party party;
    const Guest& host = party.enter();
    const Guest& kicked = party.join();
    const Guest& guest = party.join();
    kicked->remove(guest->id());
    kicked->configure({.isLocked = true});
    party.run(200ms);
    CHECK(Party::isPresent(guest));
    CHECK_FALSE(host->lobby().settings.isLocked);

    host->remove(kicked->id());
    host->configure({.isLocked = true});
    guest.route->isDown = true;
    party.run(1s);
    guest.route->isDown = false;
    CHECK(failureOf(kicked) == Why::Kicked);
    CHECK(failureOf(party.join()) == Why::RoomLocked);
    party.run(1s);
    CHECK(guest->state() == net::Client::State::InRoom);
    CHECK(guest->lobby().members.size() == 2);
}

TEST_CASE("whoever is removed stays out for ten minutes, and others at their address do not") {
    Party party;
    const Guest& host = party.enter();
    const auto enterAs = [&](const std::string& name, const std::string& address) -> Guest& {
        return party.enter({.name = name, .code = host->code()}, {.address = address});
    };
    const Guest& pest = enterAs("Pest", "192.0.2.200");
    const Guest& twin = enterAs("Pest", "192.0.2.200");
    SUBCASE("while connected") {}
    SUBCASE("while their connection is down") { pest.route->isDown = true; }
    twin.route->isDown = true;
    party.run(200ms);
    host->remove(pest->id());
    party.run(200ms);
    pest.route->isDown = twin.route->isDown = false;
    party.run(2s);
    CHECK(failureOf(pest) == Why::Kicked);
    CHECK(twin->state() == net::Client::State::InRoom);

    CHECK(failureOf(enterAs("Pest", "192.0.2.200")) == Why::Barred);
    CHECK(Party::isPresent(enterAs("Sibling", "192.0.2.200")));
    CHECK(Party::isPresent(enterAs("Pest", "192.0.2.201")));
    party.step = 500ms;
    party.run(9min);
    CHECK(failureOf(enterAs("Pest", "192.0.2.200")) == Why::Barred);
    party.run(1min);
    CHECK(Party::isPresent(enterAs("Pest", "192.0.2.200")));
}

TEST_CASE("a place is kept for 30 seconds") {
    Party party;
    const Guest& host = party.enter();
    const Guest& guest = party.join();
    guest.route->isDown = true;
    party.run(29s);
    CHECK(host->lobby().members.size() == 2);
    party.run(2s);
    CHECK(host->lobby().members.size() == 1);
    CHECK(failureOf(guest) == Why::ConnectionLost);
}

TEST_CASE("a room takes 8 players and 32 spectators") {
    Party party;
    const std::string code = party.enter()->code();
    for (int count = 1; count < 8; ++count) CHECK(Party::isPresent(party.join()));
    CHECK(failureOf(party.join()) == Why::RoomFull);
    std::string longest;
    for (int count = 0; count < 24; ++count) longest += "\U0001F600";
    for (int count = 0; count < 32; ++count)
        CHECK(Party::isPresent(party.enter({.name = longest, .code = code, .watches = true})));
    CHECK(failureOf(party.enter({.code = code, .watches = true})) == Why::NoPlaceToWatch);
    party.run(1s);
    CHECK(party.guests[0]->lobby().members.size() == 40);
}

TEST_CASE("each refusal at the door says what to do next, and is logged") {
    Party party({.maxRooms = 1});
    party.enter();
    CHECK(party.enter()->failure()->sentence() ==
          "The server is full. Try again later, or host a game yourself.");
    CHECK(failureOf(party.enter({.code = "00000000"})) == Why::NoSuchRoom);
    CHECK(failureOf(party.enter({}, {.isDown = true})) == Why::Unreachable);
    const Guest& newer = party.enter({}, {.toServer = [](std::string& hello) {
                                         hello = net::toServer(net::Hello{{99, 1, 1}}) + "more";
                                     }});
    CHECK(failureOf(newer) == Why::WrongVersion);
    CHECK(newer->failure()->theirs == net::Versions::ours());
    for (const char* words : {"opened from 192.0.2.1", "refused 192.0.2.2: the server is full",
                              "no such room", "another version"})
        CHECK(party.network.log().find(words) != std::string::npos);
}

TEST_CASE("an address has 16 connections, 8 rooms and 10 wrong codes a minute") {
    Party party;
    const std::string code = party.enter()->code();
    const Route shared{.address = "198.51.100.1"};
    SUBCASE("connections and rooms") {
        for (int count = 0; count < 8; ++count) CHECK(Party::isPresent(party.enter({}, shared)));
        CHECK(failureOf(party.enter({}, shared)) == Why::TooManyRooms);
        for (int count = 0; count < 8; ++count)
            CHECK(Party::isPresent(party.enter({.code = code, .watches = true}, shared)));
        CHECK(failureOf(party.join(shared)) == Why::TooManyConnections);
    }
    SUBCASE("codes") {
        for (int count = 0; count < 10; ++count)
            CHECK(failureOf(party.enter({.code = "00000000"}, shared)) == Why::NoSuchRoom);
        CHECK(failureOf(party.join(shared)) == Why::TooManyWrongCodes);
        party.run(7s);
        CHECK(Party::isPresent(party.join(shared)));
    }
    CHECK(Party::isPresent(party.join()));
}

TEST_CASE("an address may come back 64 times at once, and then four times a second") {
    Party party;
    const std::string code = party.enter()->code();
    const auto route = std::make_shared<Route>();
    const Guest& neighbour = party.join({.address = "198.51.100.1"});
    route->address = neighbour.route->address;
    int welcomes = 0;
    route->toClient = editingAnswer<net::Welcome>([&](net::Welcome& /*welcome*/) { ++welcomes; });
    const net::Dialer dial = party.network.dialer(route);
    for (int count = 0; count < 200; ++count) {
        const auto line = dial();
        line->send(net::toServer(net::Hello{.code = code}));
        line->send(net::toServer(net::Leave{}));
        party.run(10ms);
    }
    CHECK(welcomes >= 64);
    CHECK(welcomes <= 64 + 2 * 4);

    neighbour.route->isDown = true;
    party.run(20ms);
    neighbour.route->isDown = false;
    party.run(2s);
    CHECK(neighbour->state() == net::Client::State::InRoom);
}

TEST_CASE("an exception closes the room in which it is thrown, and no other") {
    bool failsOnce = false;
    const auto mayFail = [&] {
        if (std::exchange(failsOnce, false)) throw std::logic_error("out of order");
    };
    Random random{3};
    Party party({.random = [&] { return mayFail(), random.next(); },
                 .inBackground = [&](const auto& job) { mayFail(), job(); }});
    party.enter();
    party.join();
    party.begin(quickTerms());
    const Guest& host = party.enter();
    const Guest& guest = party.enter({.code = host->code()});
    failsOnce = true;
    SUBCASE("as someone enters") {
        CHECK(failureOf(party.enter({.code = host->code()})) == Why::ServerFault);
    }
    SUBCASE("in an update") { host->offer(quickTerms()); }
    party.finish();
    CHECK(failureOf(host) == Why::ServerFault);
    CHECK(failureOf(guest) == Why::ServerFault);
    CHECK(party.network.server().rooms() == 1);
    CHECK(party.network.log().find("room 2: a fault: out of order") != std::string::npos);
    for (const Guest& each : party.guests)
        if (!each->code().empty())
            CHECK(party.network.log().find(each->code()) == std::string::npos);
    agreedReplay(party);
}

TEST_CASE("a match is stopped by its third draw in a row") {
    Party party;
    party.enter();
    party.join();
    for (const Guest& guest : party.guests) guest->setPlayer({});
    party.begin(idleTerms(1));
    party.finish();
    for (const Guest& guest : party.guests) {
        CHECK(guest.wasTold(Told::MatchEnded, "Round after round was drawn"));
        CHECK(guest->match()->game().roundResults().size() == 3);
        CHECK(verify(guest->match()->recorder().replay()).passed());
    }
    party.start();
}

TEST_CASE("a host who starts match after match cannot drive the others out") {
    Party party;
    const Guest& host = party.enter();
    const Guest& watcher = party.enter({.code = host->code(), .watches = true});
    host->addBot(1);
    host->offer(quickTerms());
    for (int count = 0; count < 200; ++count) {
        host->start();
        host->giveUp();
        party.run(25ms);
    }
    CHECK(Party::isPresent(watcher));
    CHECK(watcher->match() != nullptr);
}

TEST_CASE("a server that is stopped tells its clients, who keep a replay that verifies") {
    Party party;
    party.enter();
    const Guest& guest = party.join();
    party.begin(quickTerms(), {.rounds = 5});
    party.run(5s);
    party.network.server().stop(party.network.now());
    party.run(20ms);
    CHECK(failureOf(guest) == Why::ServerStopped);
    CHECK(guest.wasTold(Told::MatchEnded, "cut short"));
    const Replay replay = guest->match()->recorder().replay();
    CHECK(replay.summary.players[1].pieces > 0);
    CHECK(verify(parseReplay(toText(replay), "cut.kwr")).passed());
}

TEST_CASE("rules that are larger than a message travel in pieces, through a cut") {
    Party party;
    const Guest& host = party.enter();
    const Guest& guest = party.join({.delay = 100ms});
    net::Terms terms = quickTerms();
    terms.rules.resolved.set("$schema", std::string(300'000, 'y'));
    host->offer(terms);
    party.run(700ms);
    host.route->isDown = true;
    party.run(100ms);
    host.route->isDown = false;
    party.runUntil([&] { return guest->lobby().termsNumber == 1; });
    CHECK(guest->terms() == nullptr);
    guest.route->isDown = true;
    party.run(100ms);
    guest.route->isDown = false;
    party.runUntil([&] { return guest->terms() != nullptr; });
    CHECK(guest->terms()->rules.recordKey == terms.rules.recordKey);
}

TEST_CASE("rules that refer to a file are refused, and the room goes on") {
    Party party;
    const Guest& host = party.enter();
    net::Terms terms = quickTerms();
    terms.rules.resolved.set("extends", "data/rulesets/guideline.json");
    host->offer(terms);
    party.run(1s);
    CHECK(host.wasTold(Told::Refused, "cannot play these rules"));
    CHECK(host->terms() == nullptr);
    host->offer(quickTerms());
    party.run(1s);
    CHECK(host->terms() != nullptr);
}

} // namespace kickwell::test
