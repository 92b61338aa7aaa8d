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
    const test::Guest& guest = invite("Guest");
    CHECK(shows("Guest Not ready"));

    click("Rules");
    while (!shows("narrow")) press(Command::MenuDown);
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

TEST_CASE_FIXTURE(OnlineHarness, "online: a host removes, locks, and closes the room") {
    hostRoom();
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
    const RulesetLoader loader(std::nullopt);
    const auto labelsOf = [&](const std::string& layer) {
        std::string labels;
        for (const RuleDifference& each :
             differencesOf(withLayers(usualRules(), {json::parse(layer, "layer.json")})))
            labels += each.label + "=" + each.value + ";";
        return labels;
    };
    CHECK(labelsOf(R"({"name": "Other"})").empty());
    CHECK(labelsOf(R"({"previews": 1})") == "Previews=1;");
    CHECK(labelsOf(R"({"attack": false})") == "Attack=Off;");
    for (const LoadedRuleset& each : loader.rulesets()) {
        CAPTURE(each.name);
        CHECK(differencesOf(each).empty() == (each.recordKey == usualRules().recordKey));
    }
}

TEST_CASE_FIXTURE(OnlineHarness, "online: no text of a full room leaves the smallest window") {
    platform.size = minimumWindowSize;
    hostRoom();
    for (int seat = 1; seat < maxSeats; ++seat) invite(std::string(net::maxNameCharacters, 'W'));
    for (int row = 0; row < 13; ++row) {
        press(Command::MenuDown);
        for (const test::DrawnText& drawn : texts())
            CHECK_MESSAGE((drawn.area.x >= 0 && drawn.area.right() <= platform.size.x &&
                           drawn.area.bottom() <= platform.size.y),
                          drawn.text);
    }
}

} // namespace
} // namespace kickwell::app
