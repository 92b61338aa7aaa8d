#include "os/files.hpp"
#include "replay/checksum.hpp"
#include "replay/playback.hpp"
#include "support/stand_in.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

/// Stand-ins of different speeds. Each notice lands `lateness` ticks after it is due, and the last
/// seat gives up in tick `forfeit`.
Recorder recordedMatch(int players, Ticks flight, Ticks lateness = 0, Ticks forfeit = 0) {
    const GameLoader loader(std::nullopt);
    const auto rules = loader.rulesetFrom(json::parse(R"({"extends": "guideline",
        "clock": {"tick": "10ms"}, "attack": {"clear": {"1": 2, "2": 4}}})",
                                                      "rules.json"));
    const auto mode =
        loader.modeFrom(json::Value::object({{"name", "Brawl"}, {"players", players}}));
    Recorder recorder({.seed = 4,
                       .rounds = players == 2 ? 2 : 1,
                       .countdown = 20,
                       .flight = flight,
                       .targeting = Targeting::Random},
                      rules, mode, {}, Date{std::chrono::days(20'000)});
    recorder.setEntrant(players - 1, {"Casual", true, 2});
    std::vector<test::StandIn> standIns;
    standIns.reserve(players);
    for (int seat = 0; seat < players; ++seat) standIns.emplace_back(10ms * (1 + seat % 3));
    const Game& game = recorder.game();
    while (!game.isFinished()) {
        TickInputs inputs;
        std::array<std::vector<Notice>, maxSeats> landing;
        for (int seat = 0; seat < players; ++seat) {
            inputs.at(seat) = standIns[seat].inputsFor(game.engine(seat));
            for (const Notice& notice : game.referee().noticesFor(seat))
                if (notice.due + lateness <= game.ticks() + 1) landing.at(seat).push_back(notice);
            if (flight > 0) inputs.at(seat).notices = landing.at(seat);
        }
        inputs.at(players - 1).forfeits = game.ticks() + 1 == forfeit;
        recorder.tick(inputs);
    }
    return recorder;
}

Replay savedAndRead(const Replay& replay) { return parseReplay(toText(replay), "game.json"); }

TEST_CASE("a replay stores every track, late notices included, and verifies") {
    for (const int players : {2, 3, 8}) {
        CAPTURE(players);
        const Replay replay = recordedMatch(players, 33, 7).replay();
        const Replay read = savedAndRead(replay);
        REQUIRE_FALSE(read.seats[1].notices.empty());
        CHECK(read.seats[1].notices[0].tick == read.seats[1].notices[0].notice.due + 7);
        CHECK(read.seats == replay.seats);
        CHECK(read.summary == replay.summary);
        CHECK(read.summary.players.back().botLevel == 2);
        CHECK(verify(read).passed());
    }
}

TEST_CASE("a notice that the referee never made, or that lands early, fails verification") {
    Replay replay = recordedMatch(2, 33).replay();
    std::vector<TimedNotice>& notices = replay.seats[1].notices;
    SUBCASE("lighter") { --notices[0].notice.rows; }
    SUBCASE("early") { notices[0].notice.due = --notices[0].tick; }
    SUBCASE("ignored") { notices.erase(notices.begin()); }
    SUBCASE("a forfeit that is only claimed") { replay.summary.players[0].hasForfeited = true; }
    CHECK_FALSE(verify(savedAndRead(replay)).passed());
}

TEST_CASE("a game in which an attack never lands does not verify") {
    // The first seat attacks once and the second ignores it; then both sit still.
    const GameLoader loader(std::nullopt);
    const auto rules = loader.rulesetFrom(json::parse(R"({"extends": "guideline",
        "clock": {"tick": "10ms"}, "attack": {"clear": {"1": 1}}})",
                                                      "rules.json"));
    Recorder recorder({.seed = 4, .flight = 33}, rules, loader.mode("versus"));
    const Game& game = recorder.game();
    test::StandIn attacker(10ms);
    TickInputs inputs;
    inputs[1].notices = std::span<const Notice>{};
    while (game.referee().noticesFor(1).empty()) {
        inputs[0] = attacker.inputsFor(game.engine(0));
        recorder.tick(inputs);
    }
    const Ticks due = game.referee().noticesFor(1).front().due;
    inputs[0] = {};
    while (game.ticks() < due + 3100 && !game.isFinished()) recorder.tick(inputs);

    Replay replay = recorder.replay();
    CHECK(verify(replay).passed());
    replay.seats[1].notices.clear();
    CHECK(verify(replay).divergesAt == due + 3001);
}

TEST_CASE("a notice is checked against the setup") {
    const std::string text = toText(recordedMatch(2, 0, 0, 50).replay());
    for (const char* notices : {"5,2,0", "5,-1,0", "5,1,5", "5,1,0,1", "5,1,0,1,-2,0", "51,1,0"}) {
        CAPTURE(notices);
        json::Value document = json::parse(text, "game.json");
        document.find("seats")->items()[0].set("notices", notices);
        document.set("checksum", checksumOf(document));
        CHECK_THROWS_WITH(std::ignore = replayFrom(document), doctest::Contains("is not possible"));
    }
}

TEST_CASE("a forfeit ends the match in its replay too") {
    const Replay replay = savedAndRead(recordedMatch(2, 0, 0, 300).replay());
    CHECK(replay.length == 300);
    CHECK(replay.summary.outcome == Outcome::Won);
    CHECK(replay.summary.players[1].hasForfeited);
    CHECK(replay.summary.players[0].wins == 0);
    Playback playback(replay);
    playback.seek(playback.length());
    CHECK_FALSE(playback.diverged());
    CHECK(playback.game().winner() == 0);
}

TEST_CASE("made-up inputs are played but not counted, in the game and in its replay") {
    Recorder recorder = test::newRecorder("guideline", "zen");
    const std::array keys{Input{Action::Left, true}, Input{Action::HardDrop, true}};
    SeatInputs inputs = keys;
    inputs.madeUp = 1;
    recorder.tick({inputs});
    CHECK(stateOf(recorder.game().engine()).keys.direction == -1);
    const Replay read = savedAndRead(recorder.replay());
    CHECK(read.summary.players[0].keys == 1);
    CHECK(verify(read).passed());
}

TEST_CASE("a game is restored from its replay as it stood, unless that does not verify") {
    Recorder recorder = test::newRecorder("guideline", "dig");
    test::playPieces(recorder, 8);
    Replay replay = savedAndRead(recorder.replay());
    const Recorder restored = restore(replay).value_or(test::newRecorder("plain", "zen"));
    CHECK(toText(restored.replay()) == toText(recorder.replay()));
    CHECK_FALSE(restored.isResumed());
    CHECK(savedAndRead(Playback(replay).resume().replay()).isTakenOver);
    ++replay.setup.seed;
    CHECK_FALSE(restore(replay));
}

TEST_CASE("a match can start from each seat's own position and rounds") {
    const Recorder earlier = recordedMatch(2, 0, 0, 300);
    GameSetup setup{.rounds = 3};
    for (const int seat : {0, 1})
        setup.seatStarts.push_back({positionOf(earlier.game().engine(seat)), seat + 1});
    Recorder recorder(setup, earlier.rules(), earlier.mode());
    CHECK(stateOf(recorder.game().engine(1)).board == stateOf(earlier.game().engine(1)).board);
    test::playPieces(recorder, 3);
    const Replay read = savedAndRead(recorder.replay());
    CHECK(read.summary.players[1].wins == 2);
    CHECK(verify(read).passed());
}

TEST_CASE("a match of format 1 keeps its rules when it is saved again or played on") {
    const Replay old = readReplay("tests/released/1.0/replays/versus-drawn-round.json");
    CHECK(verify(savedAndRead(old)).passed());

    Playback playback(old);
    playback.seek(playback.length());
    const Replay whole = savedAndRead(playback.resume().replay());
    CHECK(whole.finalHash == old.finalHash);
    CHECK_FALSE(whole.seats[0].notices.empty());
    CHECK(verify(whole).passed());
}

TEST_CASE("the bots and forfeits of format 1 are told from its names") {
    const auto playersOf = [](std::string_view outcome, std::string_view players) {
        const std::string text = fmt::format(
            R"({{"format": 1, "summary": {{"date": "2026-01-01T00:00:00Z", "time": "1s",
                "outcome": "{}", "players": [{}]}}}})",
            outcome, players);
        std::string marks;
        for (const PlayerSummary& player : summaryFrom(json::parse(text, "old.json")).players) {
            marks += player.isBot ? 'b' : 'p';
            if (player.hasForfeited) marks += '!';
        }
        return marks;
    };
    CHECK(playersOf("won", R"({"name": ""})") == "p");
    CHECK(playersOf("lost", R"({"name": "Expert"})") == "b");
    CHECK(playersOf("won", R"({"name": "Expert"}, {"name": "Merciless"})") == "bb");
    CHECK(playersOf("won", R"({"name": "Player 1"}, {"name": "Player 2"})") == "pp");
    CHECK(playersOf("unfinished", R"({"name": "Player 1"}, {"name": "Player 2"})") == "pp");
    CHECK(playersOf("unfinished", R"({"name": "You"}, {"name": "cold-clear"})") == "pb!");
}

std::filesystem::path goldenMatch(std::string_view name) {
    return fmt::format("tests/replays/matches-{}/{}.json", matchRevision, name);
}

TEST_CASE("the golden matches verify") {
    for (const char* name : {"duel", "three-with-forfeit", "eight-with-late-notices"}) {
        CAPTURE(name);
        const Replay replay = readReplay(goldenMatch(name));
        CHECK(replay.seats[0].notices.size() >= 3);
        CHECK(verify(replay).divergesAt.value_or(-1) == -1);
    }
}

// Run with --no-skip after raising `matchRevision`.
TEST_CASE("record the golden matches" * doctest::skip()) {
    const auto record = [](std::string_view name, const Recorder& recorder) {
        CHECK(recorder.game().isFinished());
        os::writeFileAtomically(goldenMatch(name), toText(recorder.replay()));
    };
    record("duel", recordedMatch(2, 0));
    record("three-with-forfeit", recordedMatch(3, 0, 0, 400));
    record("eight-with-late-notices", recordedMatch(8, 33, 7));
}

} // namespace
} // namespace kickwell
