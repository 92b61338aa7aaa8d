#include "app/screens/settings/settings_sample.hpp"

#include "engine/editor.hpp"

#include <limits>

namespace kickwell::app {
namespace {

constexpr int samplePieces = 12;
constexpr int longestSampleWait = 5000; ///< Ticks, for the next piece.

/// Low for a flat stack without holes.
int untidinessOf(const Engine& engine) {
    const int top = stateOf(engine).board.bits().stackHeight();
    // A clear is dear, so that the sample's rows stay on the board.
    int total = engine.lines() * 10'000;
    for (int x = 0; x < engine.rules().board.width; ++x) {
        int height = top;
        while (height > 0 && !engine.isFilled({x, height - 1})) --height;
        total += height * (height + 8);
    }
    return total;
}

void waitForSamplePiece(Engine& engine) {
    for (int tick = 0; tick < longestSampleWait && !engine.piece() && !engine.over(); ++tick)
        engine.tick();
}

Engine afterTidiestDrop(Engine turned) {
    Engine best = turned;
    int least = std::numeric_limits<int>::max();
    const int width = turned.rules().board.width;
    Editor{turned}.lower(2);
    for (int turns = 0; turns < 4; ++turns, Editor{turned}.perform(Action::TurnClockwise)) {
        Engine moved = turned;
        for (int x = 0; x < width; ++x) Editor{moved}.perform(Action::Left);
        for (int x = 0; x < width; ++x, Editor{moved}.perform(Action::Right)) {
            Engine locked = moved;
            Editor{locked}.lock();
            if (const int untidiness = untidinessOf(locked); untidiness < least && !locked.over()) {
                least = untidiness;
                best = std::move(locked);
            }
        }
    }
    return best;
}

} // namespace

Engine sampleGame(const std::shared_ptr<const Ruleset>& rules) {
    Engine engine{rules};
    waitForSamplePiece(engine);
    Editor{engine}.perform(Action::Hold);
    for (int piece = 0; piece < samplePieces; ++piece) {
        waitForSamplePiece(engine);
        if (stateOf(engine).board.bits().stackHeight() * 3 > rules->board.height) break;
        engine = afterTidiestDrop(engine);
    }
    waitForSamplePiece(engine);
    Editor{engine}.lower(rules->board.height / 6);
    return engine;
}

} // namespace kickwell::app
