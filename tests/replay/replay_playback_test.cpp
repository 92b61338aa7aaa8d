#include "replay/playback.hpp"
#include "replay_games.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <map>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

/// What a viewer shows of each seat.
auto viewOf(const Game& game) {
    std::vector<std::tuple<Board, std::optional<Piece>, std::int64_t, Statistics, Ticks>> seats;
    for (const Player& seat : game.seats())
        seats.emplace_back(stateOf(seat.engine).board, seat.engine.piece(), seat.engine.score(),
                           seat.statistics, seat.engine.now());
    return seats;
}

/// As a later engine would find it: the inputs no longer give the placements.
Replay withOtherInputs(Replay replay) {
    for (ReplaySeat& seat : replay.seats) seat.inputs.resize(seat.inputs.size() / 2);
    return replay;
}

TEST_CASE("seeking and straight playback reach the same state") {
    Recorder recorder = test::newRecorder("guideline", "dig", {.countdown = 50});
    test::playPieces(recorder, 30, test::StandIn(150ms));
    REQUIRE(recorder.game().ticks() > 33'000);
    for (const Replay& replay : {recorder.replay(), withOtherInputs(recorder.replay())}) {
        const std::vector<Ticks> stops{replay.length, 0, 16'384, 16'383, 33'000, 700, 701, 20'000};
        Playback straight(replay);
        std::map<Ticks, Game> passed;
        do {
            if (std::ranges::count(stops, straight.now()) > 0)
                passed.emplace(straight.now(), straight.game());
        } while (straight.advance());

        Playback seeking(replay);
        for (const Ticks stop : stops) {
            seeking.seek(stop);
            CHECK(seeking.now() == stop);
            CHECK(viewOf(seeking.game()) == viewOf(passed.at(stop)));
        }
        seeking.seek(-5);
        CHECK(seeking.now() == 0);
        seeking.seek(replay.length + 5);
        CHECK(seeking.atEnd());
        CHECK(stateOf(seeking.game().engine()).board.bits() ==
              stateOf(recorder.game().engine()).board.bits());
    }
}

TEST_CASE("playback steps by piece and shows the keys held") {
    const Replay replay = test::digReplay();
    Playback playback(replay);
    const auto pieces = [&playback] { return playback.game().seats()[0].statistics.pieces; };
    for (int step = 0; step < 3; ++step) playback.nextPiece();
    CHECK(pieces() == 3);
    CHECK(playback.isHeld(Action::HardDrop));
    CHECK_FALSE(playback.isHeld(Action::Left));
    playback.previousPiece();
    CHECK(pieces() == 2);
    playback.seek(playback.now() + 20);
    CHECK_FALSE(playback.isHeld(Action::HardDrop));
    for (int step = 0; step < 3; ++step) playback.previousPiece();
    CHECK(playback.now() == 0);
}

TEST_CASE("playing on from a replay releases its keys and gives a replay of its own") {
    Playback playback(test::digReplay());
    for (int step = 0; step < 5; ++step) playback.nextPiece();
    Recorder recorder = playback.resume();
    CHECK(recorder.isResumed());
    CHECK(stateOf(recorder.game().engine()).board == stateOf(playback.game().engine()).board);
    CHECK(stateOf(recorder.game().engine()).keys.held.none());

    test::playPieces(recorder, 9, test::StandIn(5ms));
    CHECK(recorder.timeline().size() == 9);
    CHECK(verify(parseReplay(toText(recorder.replay()), "game.json")).passed());
}

TEST_CASE("a game that is left alone verifies, whether its time runs out or it tops out") {
    for (const std::string time : {"5s", "3600s"}) {
        const json::Value mode = json::parse(R"({"goal": {"time": ")" + time + R"("}})", "a.json");
        Recorder recorder = test::newRecorder("guideline", mode, {.countdown = 30});
        while (!recorder.game().isFinished()) recorder.tick();
        CHECK((recorder.game().status() == Game::Status::Won) == (time == "5s"));
        CHECK(verify(recorder.replay()).passed());
    }
}

TEST_CASE("a change of looks keeps the game and its replay, and one of rules does not") {
    const auto variant = [](const std::string& members) {
        return RulesetLoader(std::nullopt)
            .rulesetFrom(json::parse(R"({"extends": "guideline", )" + members + '}', "a.json"));
    };
    Recorder recorder = test::newRecorder("guideline", "dig");
    test::playPieces(recorder, 12);
    const std::string before = recorder.finalHash();

    recorder.change(variant(R"("pieces": {"I": {"color": "#010203"}})"), recorder.mode());
    CHECK(recorder.finalHash() == before);
    CHECK(recorder.game().rules().pieces.front().color == 0x010203);
    CHECK(recorder.isReproducible());
    CHECK(verify(parseReplay(toText(recorder.replay()), "game.json")).passed());

    recorder.change(variant(R"("previews": 1)"), recorder.mode());
    CHECK_FALSE(recorder.isReproducible());
}

TEST_CASE("checking a replay and preparing to watch it can be cancelled") {
    const Replay replay = test::matchReplay();
    std::atomic<bool> isCancelled = false;
    const CancelToken cancel{isCancelled};
    CHECK_FALSE(Playback(replay, cancel).diverged());
    isCancelled = true;
    CHECK_THROWS_AS(static_cast<void>(verify(replay, cancel)), Cancelled);
    CHECK_THROWS_AS(Playback(replay, cancel), Cancelled);
}

TEST_CASE("a replay that this engine plays differently shows its stored placements") {
    Recorder zen = test::newRecorder("guideline", "zen");
    const std::array tap{Input{Action::HardDrop, true}, Input{Action::HardDrop, false}};
    for (int piece = 0; piece < 40; ++piece) zen.tick({tap});

    for (const Replay& replay : {test::digReplay(), test::matchReplay(), zen.replay()}) {
        Playback original(replay);
        Playback stored(withOtherInputs(replay));
        CHECK_FALSE(original.diverged());
        REQUIRE(stored.diverged());
        int differences = 0;
        while (original.advance() && stored.advance())
            for (int seat = 0; seat < std::ssize(replay.seats); ++seat)
                if (stateOf(original.game().engine(seat)).board.bits() !=
                    stateOf(stored.game().engine(seat)).board.bits())
                    ++differences;
        CHECK(differences == 0);
        CHECK(stored.game().status() == original.game().status());
        CHECK(stored.game().engine().score() == original.game().engine().score());
        CHECK(stored.game().seats()[0].statistics.clears ==
              original.game().seats()[0].statistics.clears);

        stored.seek(stored.length() / 2);
        CHECK(stateOf(stored.resume().game().engine()).board.bits().stackHeight() > 0);
    }
}

} // namespace
} // namespace kickwell
