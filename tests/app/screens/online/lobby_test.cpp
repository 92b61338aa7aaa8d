#include "app/screens/online/online_harness.hpp"

#include "app/screens/online/room_rules.hpp"

namespace kickwell::app {
namespace {

using test::OnlineHarness;

TEST_CASE_FIXTURE(OnlineHarness, "online: a host's choices reach the guests") {
    folders.home.write("data/kickwell/rulesets/narrow.json",
                       R"({"name": "Narrow", "extends": "guideline", "board": {"width": 7}})");
    hostRoom();
    CHECK(shows("A match needs two"));
    CHECK(shows("THE USUAL RULES Nothing differs from Guideline."));
    const test::Guest& guest = invite("Guest");
    CHECK(shows("Guest Not ready"));

    click("Rules");
    CHECK(shows("Guideline"));
    for (int row = 0; row < 100 && !shows("Yours narrow"); ++row) press(Command::MenuDown);
    click("narrow");
    waitUntil(
        [&] { return guest->terms() != nullptr && guest->terms()->rules.rules->name == "Narrow"; });
    waitToShow("7, not 10");

    const int rounds = guest->lobby().settings.rounds;
    click("First to");
    click("Attacks…");
    press(Command::MenuRight, Command::MenuDown, Command::MenuLeft, Command::Back);
    click("Add a bot…");
    press(Command::Confirm);
    wait(Duration{500});
    CHECK(guest->lobby().settings ==
          net::RoomSettings{rounds + 1, Targeting::Random, net::longestFlight});
    CHECK(guest->lobby().players() == 3);

    click("Mode");
    click("Race");
    waitUntil([&] { return guest->terms() != nullptr && net::isRace(*guest->terms()->mode.mode); });
    waitToShow("RACE");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: two bots of one level have different names") {
    hostRoom();
    const test::Guest& guest = invite("Guest");
    for (int bots = 0; bots < 2; ++bots) {
        click("Add a bot…");
        press(Command::Confirm);
        wait(Duration{500});
    }
    const std::vector<net::Member>& members = guest->lobby().members;
    REQUIRE(members.size() == 4);
    CHECK(members[2].botLevel == members[3].botLevel);
    CHECK(members[2].name != members[3].name);
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a host removes, locks, and closes the room") {
    hostRoom();
    click("Remove…");
    CHECK(isAt("Room"));
    CHECK(shows("There is nobody to take out"));
    const test::Guest& guest = invite("Guest");
    click("Remove…");
    click("Guest");
    waitUntil([&] { return guest->failure().has_value(); });
    CHECK(guest->failure().value().kind == net::Failure::Kind::Kicked);

    invite("Friend");
    click("Open");
    waitToShow("Locked");
    CHECK(invite("Stranger")->failure().value().kind == net::Failure::Kind::RoomLocked);

    press(Command::Back);
    CHECK(shows("closes for everyone"));
    CHECK(network.hostsRunning == 1);
    click("Leave");
    CHECK(isAt("Host a game"));
    CHECK(network.hostsRunning == 0);
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a host gives a public address once, for every room") {
    for (const bool isFirst : {true, false}) {
        hostRoom();
        click("Invite over the internet…");
        CHECK(shows("forward TCP port 27150"));
        if (isFirst) {
            type("a/b");
            press(Key::Enter);
            CHECK(shows("only a name or a number"));
            press(Key::Backspace, Key::Backspace, Key::Backspace);
            type("203.0.113.7:4000");
        }
        press(Key::Enter);
        const auto copied = std::get<net::Invitation>(net::parseInvitation(platform.clipboard));
        CHECK(copied.address.hostAndPort() == "203.0.113.7:4000");
        CHECK(shows("Room " + copied.code));
        platform.clipboard.clear();
    }
}

TEST_CASE_FIXTURE(OnlineHarness,
                  "online: handling that is set in a room holds for its next match") {
    const test::Guest& host = joinRoom();
    const Handling before = context().settings.handling;
    click("I am ready");
    click("Settings");
    click("Handling");
    press(Command::MenuRight);
    wait(Duration{300});
    startAsGuest();
    waitForTitle("Playing");
    CHECK(context().settings.handling != before);
    CHECK(host->match()->seats()[1].handling == context().settings.handling);
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a guest is shown how the host has changed the attacks") {
    const test::Guest& host = joinRoom();
    host->configure({.rounds = 1, .flight = net::longestFlight});
    waitToShow("1000 ms, not 333 ms");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: phrases go both ways, and a dialog holds up nothing") {
    const test::Guest& host = joinRoom();
    click("Say…");
    wait(net::longestSilence + Duration{2000});
    CHECK(host->lobby().members.back().isConnected);
    click("Good luck!");
    waitUntil([&] { return host.wasTold(net::ClientEvent::Kind::Said, "Good luck!"); });
    host->say(0);
    waitToShow("Host: Hello!");
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a guest who inherits the room keeps its rules") {
    const test::Guest& host = joinRoom();
    host->leave();
    waitToShow("is now the host");
    wait(Duration{2000});
    CHECK(shows("Add a bot…"));
    CHECK(shows("6, not 10"));
}

TEST_CASE_FIXTURE(OnlineHarness, "online: a kept copy of the rules replaces and hides no file") {
    const std::string own = "data/kickwell/rulesets/guideline-2.json";
    folders.home.write(own, R"({"extends": "classic"})");
    const net::Terms terms = test::quickTerms("versus", R"("name": "../Guideline")");
    joinRoom(terms);
    for (int times = 0; times < 2; ++times) {
        click("Read or keep the rules…");
        click("Keep a copy");
        CHECK(shows("guideline-3.json"));
    }
    CHECK(dataFiles("rulesets").size() == 2);
    CHECK(folders.home.read(own) == R"({"extends": "classic"})");
    CHECK(context().loader.ruleset("guideline-3").recordKey == terms.rules.recordKey);
}

TEST_CASE("online: rules differ exactly where they were changed") {
    const GameLoader loader(std::nullopt);
    const auto labelsOf = [&](const std::string& layer, const std::string& mode = "",
                              const net::RoomSettings& settings = {}) {
        const net::Terms terms{
            withLayers(usualRules(), {json::parse(layer, "layer.json")}),
            loader.modeFrom(json::parse(R"({"extends": "versus")" + mode + "}", "mode.json"))};
        std::string labels;
        for (const RuleDifference& each : differencesOf(terms, settings))
            labels += each.label + "=" + each.value + ";";
        return labels;
    };
    CHECK(labelsOf(R"({"name": "Other"})").empty());
    CHECK(labelsOf(R"({"previews": 1})") == "Previews=1;");
    CHECK(labelsOf(R"({"attack": false})") == "Attack=Off;");
    CHECK(labelsOf(R"({"previews": 1, "lock": {"delay": "30f"}})") == "Previews=1;");
    CHECK(labelsOf(R"({"lock": {"delay": "31f"}})") == "Lock · delay=31f;");
    CHECK(labelsOf("{}", R"(, "rounds": 5, "lives": 3)") == "Lives=3;");
    CHECK(labelsOf("{}", "", {1, Targeting::Payback, net::longestFlight}) ==
          "Targets=Payback;Flight=1000 ms;");
    for (const LoadedRuleset& each : loader.rulesets()) {
        CAPTURE(each.name);
        CHECK(differencesOf({each, net::usualMatchMode()}, {}).empty() ==
              (each.recordKey == usualRules().recordKey));
    }
}

TEST_CASE_FIXTURE(OnlineHarness, "online: no text of a full room leaves the smallest window") {
    platform.size = minimumWindowSize;
    hostRoom();
    for (int seat = 1; seat < maxSeats; ++seat) invite(std::string(net::maxNameCharacters, 'W'));
    for (int row = 0; row < 15; ++row) {
        press(Command::MenuDown);
        for (const test::DrawnText& drawn : texts())
            CHECK_MESSAGE((drawn.area.x >= 0 && drawn.area.right() <= platform.size.x &&
                           drawn.area.bottom() <= platform.size.y),
                          drawn.text);
    }
}

} // namespace
} // namespace kickwell::app
