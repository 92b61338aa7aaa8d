#include "os/files.hpp"
#include "replay/playback.hpp"
#include "support/stand_in.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

std::filesystem::path goldenFolder() {
    return "tests/replays/revision-" + std::to_string(engineRevision);
}

/// Presses every key at random, for the timing that a tidy player never meets.
void mashKeys(Recorder& recorder, std::chrono::seconds time) {
    const Clock& clock = recorder.game().rules().clock;
    const auto ticksPerInput = static_cast<int>(clock.ticksIn(std::chrono::milliseconds(50)));
    Random random(1);
    for (Ticks left = clock.ticksIn(time); left > 0; --left) {
        const auto action = static_cast<Action>(random.below(actionNames.size()));
        const std::array input{Input{action, random.below(2) == 0}};
        recorder.tick({std::span(input).first(random.below(ticksPerInput + 1) == 0 ? 1 : 0)});
    }
}

TEST_CASE("every shipped ruleset has a golden replay with clears, which verifies") {
    for (const LoadedRuleset& rules : RulesetLoader(std::nullopt).rulesets()) {
        CAPTURE(rules.name);
        const Replay replay = readReplay(goldenFolder() / (rules.name + ".json"));
        CHECK(replay.summary.players[0].lines >= 10);
        CHECK(verify(replay).divergesAt.value_or(-1) == -1);
    }
}

TEST_CASE("the golden replays of every revision still open and play to their result") {
    int opened = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("tests/replays")) {
        if (!entry.is_regular_file()) continue;
        CAPTURE(entry.path().string());
        Playback playback(readReplay(entry.path()));
        playback.seek(playback.length());
        CHECK(playback.game().engine().lines() == playback.replay().summary.players[0].lines);
        ++opened;
    }
    CHECK(opened >= 10);
}

TEST_CASE("the golden replays of revision 1 touch no later correction, and so still verify") {
    int verified = 0;
    for (const auto& entry : std::filesystem::directory_iterator("tests/replays/revision-1"))
        verified += verify(readReplay(entry.path())).passed() ? 1 : 0;
    CHECK(verified == 10);
}

// Run with --no-skip after raising `engineRevision`.
TEST_CASE("record the golden replays" * doctest::skip()) {
    for (const LoadedRuleset& rules : RulesetLoader(std::nullopt).rulesets()) {
        GameSetup setup{.seed = 2, .countdown = 30};
        setup.handling[0] = {.das = std::chrono::milliseconds(100),
                             .arr = {},
                             .dasCut = std::chrono::milliseconds(40)};
        Recorder recorder = test::newRecorder(rules.name, "marathon", setup);
        test::playPieces(recorder, 60);
        mashKeys(recorder, std::chrono::seconds(15));
        CAPTURE(rules.name);
        CHECK(recorder.game().engine().lines() >= 10);
        os::writeFileAtomically(goldenFolder() / (rules.name + ".json"), toText(recorder.replay()));
    }
}

} // namespace
} // namespace kickwell
