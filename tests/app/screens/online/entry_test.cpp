#include "app/screens/online/online_harness.hpp"

#include "store/online_profile.hpp"

namespace kickwell::app {
namespace {

using test::OnlineHarness;

TEST_CASE_FIXTURE(OnlineHarness, "online: the network is left alone until the player asks") {
    for (const auto make : {makeHostScene, makeJoinScene}) {
        openEntry(make);
        for (int row = 0; row < 5; ++row) press(Command::MenuDown);
        wait(Duration{2000});
    }
    CHECK(network.uses == 0);

    click("Look on the local network");
    CHECK(network.uses > 0);
    click("Looking…");
    const int uses = network.uses;
    wait(Duration{2000});
    CHECK(network.uses == uses);
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a room on the local network is listed and entered") {
    const test::Guest& host = makeRoom();
    openEntry(makeJoinScene);
    click("Look on the local network");
    CHECK(shows("0 rooms"));
    network.lanRooms = {{{test::PartyNetwork::address(), host->code()}, "Host", "Tiny", "Duel", 1}};
    waitToShow("Host’s room");
    click("Host’s room");
    waitToShow("Room " + host->code());
    CHECK(host->lobby().players() == 2);
}

TEST_CASE_FIXTURE(OnlineHarness, "online: the name and the server are there in the next run") {
    const test::Guest& host = makeRoom();
    openEntry(makeJoinScene);
    click("Your name");
    type("{0} Zoë");
    press(Key::Enter);
    hold(Key::V, {.control = true});
    waitToShow("I am ready");
    wait(Duration{300});
    CHECK(host->lobby().members.back().name == "{0} Zoë");

    openEntry(makeJoinScene);
    CHECK(shows("{0} Zoë"));
    click("games.example:27150");
    CHECK(shows(host->code()));
    type("short");
    press(Key::Enter);
    CHECK(shows("A code has 8"));
    press(Key::Escape);
    click("games.example:27150");
    press(Key::Enter);
    waitToShow("I am ready");

    openEntry(makeHostScene);
    press(Command::MenuDown, Command::MenuDown);
    CHECK(shows("games.example"));
    press(Command::Alternate);
    CHECK_FALSE(shows("games.example"));
    CHECK(OnlineProfile{}.servers().empty());
    CHECK(OnlineProfile{}.name() == "{0} Zoë");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a long invitation is typed, by keys or on the screen") {
    const test::Guest& host = makeRoom();
    openEntry(makeJoinScene);
    click("Type an invitation…");
    type(std::string(net::fingerprintLength, 'a'));
    click("@");
    type("a-server-with-quite-a-long-name.example:27150/");
    press(Key::Enter);
    CHECK(shows("does not end with a room's code"));
    platform.clipboard = host->code() + "\n";
    hold(Key::V, {.control = true});
    press(Key::Enter);
    waitToShow("I am ready");
}

TEST_CASE_FIXTURE(OnlineHarness,
                  "online: a server's address is typed, or offered if it is copied") {
    openEntry(makeHostScene);
    SUBCASE("typed") {
        platform.clipboard = "secret";
        click("On a server…");
        CHECK_FALSE(shows("secret"));
        type("games.example");
    }
    SUBCASE("copied") {
        platform.clipboard = "wss://games.example/kickwell";
        click("On a server…");
    }
    press(Key::Enter);
    waitToShow("A match needs two");
    CHECK_FALSE(shows("Invite over the internet"));
    CHECK(network.hostsRunning == 0);
}

TEST_CASE("online: the profile keeps the latest servers, and spares a newer file") {
    const test::PlayerFolders folders;
    const std::string file = "data/kickwell/online.json";
    folders.home.write(file, R"({"format": 1, "servers": 3, "later": true /* mine */})");
    OnlineProfile profile;
    for (const char* address : {"a", "b", "c", "d", "e", "f", "g", "c"})
        profile.remember({address});
    std::string order;
    const OnlineProfile again;
    for (const OnlineProfile::Server& server : again.servers()) order += server.address;
    CHECK(order == "cgfedb");
    CHECK(folders.home.read(file).find(R"("later": true /* mine */)") != std::string::npos);

    folders.home.write(file, R"({"format": 2})");
    profile.setName("Kept for now");
    CHECK(profile.name() == "Kept for now");
    CHECK(profile.takeNotices().size() == 1);
    CHECK(folders.home.read(file) == R"({"format": 2})");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: each failure says what to do next") {
    const test::Guest& host = makeRoom();
    SUBCASE("no invitation") {
        platform.clipboard = "shopping list";
        pasteInvitation();
        CHECK(shows("Copy all of it"));
        CHECK(network.uses == 0);
    }
    SUBCASE("nothing is copied") {
        platform.clipboard.clear();
        pasteInvitation();
        CHECK(shows("Nothing is copied"));
    }
    SUBCASE("only the code") {
        platform.clipboard = host->code();
        pasteInvitation();
        CHECK(shows("does not say where the room is"));
    }
    SUBCASE("no such room") {
        platform.clipboard = "games.example/00000000";
        pasteInvitation();
        waitToShow("Ask the host for a new invitation");
        CHECK(OnlineProfile{}.servers().empty());
        click("Back");
        CHECK(isAt("Join a game"));
    }
    SUBCASE("unreachable, and then not") {
        network.route->isDown = true;
        pasteInvitation();
        waitToShow("Check the address and your network");
        network.route->isDown = false;
        click("Try again");
        waitToShow("I am ready");
    }
    SUBCASE("full") {
        for (int seat = 1; seat < maxSeats; ++seat) host->addBot(1);
        pasteInvitation();
        waitToShow("Every seat");
        click("Watch instead");
        waitToShow("Watching: Player");
        CHECK(host->lobby().spectators() == 1);
    }
    SUBCASE("removed") {
        pasteInvitation();
        waitToShow("I am ready");
        host->remove(host->lobby().members.back().id);
        waitToShow("The host removed you");
        CHECK_FALSE(shows("Try again"));
    }
    SUBCASE("no port") {
        network.failureToHost = {net::Failure::Kind::CannotListen, {}, "in use"};
        openEntry(makeHostScene);
        click("On this computer");
        CHECK(shows("Stop what uses that port"));
    }
}

} // namespace
} // namespace kickwell::app
