#pragma once

#include "support/stand_in.hpp"

namespace kickwell::test {

/// Thirty pieces of Dig, after a countdown: a game with clears and garbage.
inline Replay digReplay() {
    Recorder recorder = newRecorder("guideline", "dig", {.seed = UINT64_MAX - 1, .countdown = 50});
    playPieces(recorder, 30);
    return recorder.replay();
}

/// A whole match against someone who only drops.
inline Replay matchReplay() {
    const GameLoader loader(std::nullopt);
    Recorder recorder({.seed = 3, .rounds = 2, .countdown = 100}, loader.ruleset("guideline"),
                      loader.mode("versus"), {"Left", "Right"});
    StandIn player;
    for (int tick = 0; !recorder.game().isFinished(); ++tick) {
        const std::array drop{Input{Action::HardDrop, tick % 400 == 0}};
        recorder.tick({player.inputsFor(recorder.game().engine()),
                       std::span(drop).first(tick % 200 == 0 ? 1 : 0)});
    }
    return recorder.replay();
}

} // namespace kickwell::test
