#include "benchmark.hpp"
#include "replay/playback.hpp"
#include "support/stand_in.hpp"

namespace kickwell::bench {
namespace {

using namespace std::chrono_literals;

/// Zen at about two and a half pieces a second.
std::string replayLasting(std::chrono::minutes time) {
    Recorder recorder = test::newRecorder("guideline", "zen");
    test::StandIn player(40ms);
    for (Ticks left = recorder.game().rules().clock.ticksIn(time); left > 0; --left)
        recorder.tick({player.inputsFor(recorder.game().engine())});
    return toText(recorder.replay());
}

void measureReplays() {
    const std::string hour = replayLasting(60min);
    const std::string sixMinutes = replayLasting(6min);
    const auto verifying = [](const std::string& text) {
        return [&text] { require(verify(parseReplay(text, "replay")).passed(), "it verifies"); };
    };
    Playback playback(parseReplay(hour, "replay"));

    // Stepping back by a tick costs more the further it is from a snapshot; this is the furthest.
    const Ticks slowest = playback.length() / 2 / 16'384 * 16'384 - 1;
    const auto seeking = [&playback, slowest] {
        playback.seek(0);
        playback.seek(slowest);
    };
    const std::vector<double> seconds =
        secondsOf({verifying(hour), verifying(sixMinutes), seeking});
    report("an hour's replay", playback.replay().summary.players[0].pieces, "pieces");
    report("its file", static_cast<double>(hour.size()) / 1024, "KiB");
    report("reading and verifying it", 3600 / seconds[0], "times real time");
    report("", seconds[0] / seconds[1], "times the cost of six minutes");
    report("the slowest seek", seconds[2] * 1000, "ms");
}

const Benchmark replayBenchmark{"replay", measureReplays};

} // namespace
} // namespace kickwell::bench
