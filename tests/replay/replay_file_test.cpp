#include "replay/checksum.hpp"
#include "replay/divergence.hpp"
#include "replay/position_json.hpp"
#include "replay_games.hpp"
#include "support/temporary_folder.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

namespace kickwell {
namespace {

using namespace std::chrono_literals;

std::string refusalOfReplay(const std::string& text) {
    try {
        return verify(parseReplay(text, "game.json")).passed() ? "" : "diverged";
    } catch (const json::Error& error) {
        return error.diagnostics().all().front().headline();
    }
}

/// The text of a replay after an edit by someone who also mends the checksum.
std::string forgedReplay(const Replay& replay, const std::function<void(json::Value&)>& edit) {
    json::Value document = json::parse(toText(replay), "game.json");
    edit(document);
    document.set("checksum", checksumOf(document));
    return json::toCompact(document);
}

TEST_CASE("a replay reads back as it was written, and verifies") {
    for (const Replay& replay : {test::digReplay(), test::matchReplay()}) {
        const Replay read = parseReplay(toText(replay), "game.json");
        CHECK(read.summary == replay.summary);
        CHECK(read.seats == replay.seats);
        CHECK(read.setup.seed == replay.setup.seed);
        CHECK(read.rules.recordKey == replay.rules.recordKey);
        CHECK(toText(read) == toText(replay));
        CHECK(verify(read).passed());
    }
}

TEST_CASE("a replay keeps its handling, level and starting position") {
    Recorder first = test::newRecorder("guideline", "zen");
    test::playPieces(first, 7);
    GameSetup setup{.seed = 9, .level = 4, .start = positionOf(first.game().engine())};
    setup.start->hold = PieceId{2};
    setup.start->piece = first.game().engine().piece();
    setup.handling[0] = {.das = 83'333us, .arr = 0us, .softDropFactor = 0, .initialHold = true};
    Recorder second = test::newRecorder("guideline", "zen", setup);
    test::playPieces(second, 7);

    const Replay read = parseReplay(toText(second.replay()), "game.json");
    CHECK(read.setup.handling[0] == setup.handling[0]);
    CHECK(read.setup.level == 4);
    CHECK(read.setup.start.value_or(Position{}).board == setup.start->board);
    CHECK(verify(read).passed());
}

TEST_CASE("a replay that starts from an exact position verifies, and deals the unbroken game") {
    for (const std::string_view rules : {"guideline", "arcade", "classic"}) {
        CAPTURE(rules);
        Recorder first = test::newRecorder(rules, "zen", {.seed = 2});
        test::playPieces(first, 6);
        const Engine& left = first.game().engine();
        Recorder second = test::newRecorder(
            rules, "zen", {.seed = 9, .countdown = 30, .start = exactPositionOf(left)});
        while (second.game().engine().now() < 0) second.tick({});
        CHECK(stateOf(second.game().engine()).queue == stateOf(left).queue);
        CHECK(second.game().engine().now() == left.now());
        test::playPieces(second, 12);

        const Replay read = parseReplay(toText(second.replay()), "game.json");
        CHECK(toText(read) == toText(second.replay()));
        CHECK(verify(read).passed());
    }
}

TEST_CASE("a stored position keeps the ages of its cells and the moves that its piece has used") {
    const auto rules =
        RulesetLoader(std::nullopt)
            .rulesetFrom(json::parse(R"({"extends": "world", "scale": 2, "fade": true})", "a.json"))
            .rules;
    Engine game{rules};
    Editor editor{game};
    game.tick();
    editor.lock();
    game.tick();
    editor.lower(limits::maxRows);
    editor.perform(Action::Right);
    editor.perform(Action::TurnClockwise);
    REQUIRE(stateOf(game).active.shifts == 1);
    REQUIRE(stateOf(game).active.rotations == 1);

    const json::Value stored = toJson(exactPositionOf(game), *rules);
    json::Diagnostics diagnostics;
    const Engine resumed = startFrom(rules, readPosition({stored, diagnostics}, *rules));
    CHECK(stateOf(resumed).cellTimes == stateOf(game).cellTimes);
    CHECK(stateOf(resumed).active == stateOf(game).active);
}

TEST_CASE("a replay plays the same after its ruleset is gone") {
    const test::TemporaryFolder folder;
    folder.write("rulesets/wide.json", R"({"extends": "guideline", "board": {"width": 12}})");
    const GameLoader loader(folder.path());
    Recorder recorder({}, loader.ruleset("wide"), loader.mode("sprint"));
    test::playPieces(recorder, 5);
    const std::string text = toText(recorder.replay());
    std::filesystem::remove_all(folder / "rulesets");

    const Replay read = parseReplay(text, "game.json");
    CHECK(read.setup.rules->board.width == 12);
    CHECK(verify(read).passed());
}

TEST_CASE("a replay that is saved differently is not altered") {
    const std::string text = toText(test::digReplay());
    json::Value document = json::parse(text, "game.json");
    std::ranges::reverse(document.members());
    document.set("format", json::Value::number("2.0"));
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : json::toPretty(document))
        windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    CHECK(refusalOfReplay(windows).empty());
}

TEST_CASE("a replay with any digit changed, or cut short, is refused") {
    Recorder recorder = test::newRecorder("plain", "sprint");
    test::playPieces(recorder, 3);
    const std::string text = toText(recorder.replay());
    for (std::size_t at = 0; at + 2 < text.size(); at += 7) {
        CAPTURE(at);
        CHECK(refusalOfReplay(text.substr(0, at)).find("cut short") != std::string::npos);
        std::string changed = text;
        const std::size_t digit = text.find_first_of("0123456789", at);
        if (digit == std::string::npos) continue;
        changed[digit] = text[digit] == '7' ? '8' : '7';
        CHECK_FALSE(refusalOfReplay(changed).empty());
    }
}

TEST_CASE("a mended checksum does not hide a false result") {
    const Replay honest = test::digReplay();
    Replay replay = honest;
    SUBCASE("score") { ++replay.summary.players[0].score; }
    SUBCASE("time") { replay.summary.time -= 1ms; }
    SUBCASE("outcome") { replay.summary.outcome = Outcome::Won; }
    SUBCASE("seed") { ++replay.setup.seed; }
    SUBCASE("length") { ++replay.length; }
    SUBCASE("inputs") { replay.seats[0].inputs.resize(20); }
    SUBCASE("placement") { replay.seats[0].locks[4].spin = Spin::Full; }
    SUBCASE("garbage") { replay.seats[0].stackChanges[0].rows[0] = 1; }
    SUBCASE("hash") { replay.finalHash = "0"; }
    CHECK(refusalOfReplay(toText(replay)) == "diverged");
}

TEST_CASE("a replay beyond the limits is refused with the place and the cause") {
    const Replay replay = test::digReplay();
    const auto refusal = [&replay](const char* patch) {
        return refusalOfReplay(forgedReplay(replay, [patch](json::Value& document) {
            json::mergePatch(document, json::parse(patch, "patch"));
        }));
    };
    CHECK(refusal(R"({"a_later_key": 1, "setup": {"another": 2}})").empty());
    for (const auto& [patch, words] : std::vector<std::pair<const char*, const char*>>{
             {R"({"ticks": 1000000000})", "from 0 to 100000000"},
             {R"({"ticks": 10})", "is not possible in this game (/seats/0/inputs)"},
             {R"({"format": 3})", "newer than this program"},
             {R"({"rules": {"extends": "guideline"}})", "extends"},
             {R"({"rules": {"board": {"width": 4000}}})", "/rules/board/width"},
             {R"({"mode": {"players": 2}})", "players"},
             {R"({"seats": null})", "\"seats\" is missing"},
             {R"({"setup": {"seed": "-1"}})", "/setup/seed"},
             {R"({"summary": {"date": "2026-02-30T00:00:00Z"}})", "/summary/date"}}) {
        const std::string message = refusal(patch);
        CAPTURE(message);
        CHECK(message.find(words) != std::string::npos);
    }
}

TEST_CASE("a replay's lists are checked against its rules") {
    const Replay replay = test::digReplay();
    for (const auto& entry :
         std::vector<std::pair<const char*, const char*>>{{"inputs", "5Q"},
                                                          {"inputs", "0L"},
                                                          {"inputs", "5L -1l"},
                                                          {"inputs", "5L 9223372036854775807l"},
                                                          {"locks", "5,7,0,0,0,0,0,1"},
                                                          {"locks", "5,0,4,0,0,0,0,1"},
                                                          {"locks", "5,0,0,9,0,0,0,1"},
                                                          {"locks", "5,0,0,0,40,0,0,1"},
                                                          {"locks", "5,0,0,0,0,3,0,1"},
                                                          {"locks", "5,0,0"},
                                                          {"stack_changes", "0,1,1024"}}) {
        CAPTURE(entry.second);
        const std::string text = forgedReplay(replay, [&entry](json::Value& document) {
            document.find("seats")->items()[0].set(entry.first, entry.second);
        });
        CHECK(refusalOfReplay(text).find("is not possible") != std::string::npos);
    }
}

TEST_CASE("a replay's summary is read from its first line, and is safe to print") {
    Replay replay = test::matchReplay();
    replay.summary.players[1].name = "\x1b[2JRight";
    const std::string text = toText(replay);
    const test::TemporaryFolder folder;
    const auto path = folder.write("game.json", text.substr(0, text.find('\n') + 1));

    const ReplaySummary summary = peekSummary(path).value_or(ReplaySummary{});
    REQUIRE(summary.players.size() == 2);
    CHECK(summary.players[0] == replay.summary.players[0]);
    CHECK(summary.players[0].wins == 2);
    CHECK(summary.players[1].name.find('\x1b') == std::string::npos);
}

TEST_CASE("a recorder keeps a timeline, also after its rules change") {
    Recorder recorder = test::newRecorder("guideline", "sprint");
    test::playPieces(recorder, 10);
    CHECK(recorder.isReproducible());
    recorder.change(GameLoader(std::nullopt).ruleset("pentomino"), recorder.mode());
    test::playPieces(recorder, 12);

    CHECK_FALSE(recorder.isReproducible());
    REQUIRE(recorder.timeline().size() == 12);
    const Moment last = recorder.timeline().back();
    const Engine& engine = recorder.game().engine();
    CHECK(last == Moment{recorder.game().playTime(), 12, engine.lines(), engine.score(), 0});
}

TEST_CASE("a replay that another revision recorded is not called altered") {
    Replay replay = test::matchReplay();
    const auto says = [&replay](std::string_view words) {
        return divergenceText(replay, 7).find(words) != std::string::npos;
    };
    CHECK(says("altered"));
    replay.setup.revision = matchRevision + 1;
    CHECK(says("match revision"));
    CHECK_FALSE(says("altered"));
    replay.revision = engineRevision + 1;
    CHECK(says("engine revision"));
}

} // namespace
} // namespace kickwell
