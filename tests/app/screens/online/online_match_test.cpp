#include "app/screens/online/online_harness.hpp"

namespace kickwell::app {
namespace {

using test::OnlineHarness;

TEST_CASE_FIXTURE(OnlineHarness, "online: a guest plays, loses, keeps the replay and plays again") {
    network.route->delay = Duration{40};
    const test::Guest& host = joinRoom();
    click("I am ready");
    startAsGuest();
    waitForTitle("Playing");
    CHECK(placeOf("Player 2").x < placeOf("Host").x);
    topOut();
    waitForResults();
    CHECK(shows("Host wins"));
    CHECK(shows("1 Host 1"));
    CHECK(shows("2 Player 2 0"));
    CHECK(host->match()->game().lane(1).statistics().keys > 0);

    const std::vector<std::filesystem::path> replays = dataFiles("replays");
    REQUIRE(replays.size() == 1);
    const Replay replay = context().store.openReplay(replays.front()).value();
    Recorder again{replay};
    again.play(replay, replay.length);
    CHECK(again.finalHash() == host->match()->recorder().finalHash());

    click("Rematch");
    click("Last results");
    wait(Duration{500});
    click("Watch the replay");
    CHECK_FALSE(isAt("Results"));
    startAsGuest();
    waitForTitle("Playing");
    press(Command::Pause);
    click("Give up");
    waitForResults();
    CHECK(std::ranges::count(texts(), "Player 2 gave up.", &test::DrawnText::text) == 1);
    press(Command::Back);
    CHECK(isAt("Room"));
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a host with only a pad starts, wins and has a rematch") {
    hostRoom();
    const test::Guest& guest = invite("Guest");
    plugPad();
    press(PadControl::DpadUp, PadControl::South);
    CHECK(shows("Waiting for the others"));
    guest->setReady(true);
    waitForTitle("Playing");
    guest->giveUp();
    waitForResults();
    CHECK(shows("You win"));
    CHECK(shows("By forfeit"));
    press(PadControl::South);
    wait(Duration{1000});
    CHECK(isAt("Room"));
    guest->setReady(true);
    waitForTitle("Get ready");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a race is won by the goal, and its table has times") {
    joinRoom(test::quickTerms(R"({"name": "Dash", "goal": {"pieces": 3}})"))->setPlayer({});
    click("I am ready");
    startAsGuest();
    waitForTitle("Playing");
    press(Command::HardDrop, Command::HardDrop, Command::HardDrop);
    waitForResults();
    CHECK(shows("You win"));
    CHECK(shows("WINS TIME LINES"));
    CHECK(shows("1 Player 2 1 0:00."));
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a cut connection says so, and the round goes on") {
    const test::Guest& host = joinRoom(test::quickTerms("versus", R"("attack": false)"));
    host->setPlayer({});
    click("I am ready");
    startAsGuest();
    waitForTitle("Playing");
    network.route->isDown = true;
    wait(Duration{2000});
    CHECK(shows("Reconnecting…"));

    SUBCASE("it comes back") {
        network.route->isDown = false;
        wait(Duration{1500});
        CHECK_FALSE(shows("Reconnecting…"));
        press(Command::HardDrop);
        wait(Duration{500});
        CHECK(host->match()->game().lane(1).statistics().pieces == 1);
    }
    SUBCASE("it never does") {
        waitForResults();
        CHECK(shows("The match was stopped"));
        CHECK_FALSE(shows("Rematch"));
        press(Command::Back);
        CHECK(shows("Check your network"));
    }
}

TEST_CASE_FIXTURE(OnlineHarness, "online: the menu lets go of the keys and pauses nothing") {
    const test::Guest& host = joinRoom();
    host->setPlayer({});
    click("I am ready");
    startAsGuest();
    waitForTitle("Playing");
    hold(Command::SoftDrop);
    press(Command::Pause);
    const Ticks before = host->match()->game().lane(1).ticks();
    wait(Duration{3000});
    CHECK(host->match()->game().lane(1).ticks() > before + 250);
    CHECK(host->match()->game().lane(1).statistics().pieces == 0);
    click("Leave the room");
    CHECK(isAt("Join a game"));
    waitUntil([&] { return host->match()->result().has_value(); });
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a latecomer watches, and chooses whom") {
    makeRoom()->setPlayer({});
    party.enter({.name = "Second", .code = party.guests[0]->code()})->setPlayer({});
    party.start();
    pasteInvitation();
    waitForTitle("Watching");
    CHECK(placeOf("Host").x < placeOf("Second").x);
    press(Command::MenuRight);
    CHECK(placeOf("Host").x > placeOf("Second").x);
    press(Command::Pause);
    click("Back to the room");
    click("Watch the match");
    CHECK(isAt("Watching"));
    party.guests[0]->giveUp();
    waitForResults();
    CHECK(shows("Second wins"));
}

} // namespace
} // namespace kickwell::app
