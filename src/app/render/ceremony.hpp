#pragma once

#include "app/render/effect_pen.hpp"

#include <chrono>

// The large moments of a game, inside its well.
namespace kickwell::app {

enum class Ending : std::uint8_t { None, Won, Lost };

struct LevelUp {
    Time start;
    int level = 0;
    bool isBright = false; ///< It may flash.
    bool hasBand = true;   ///< Without one, only a line sweeps the well.
};

/// A band that sweeps up the well, and the level's number. Call it before the blocks are drawn.
void drawLevelUp(const EffectPen& pen, const LevelUp& levelUp);

/// The rows of attacks that followed each other closely.
struct Spike {
    Time latest;
    int rows = 0;

    /// After a rest, an attack starts a new one.
    void add(Time now, int attack);
};

/// Its number, if it is large enough to matter. Call it before the blocks are drawn.
void drawSpike(const EffectPen& pen, const Spike& spike);

/// A large, faint digit for each of the last ten seconds. Call it before the blocks are drawn.
/// Returns whether there is one.
bool drawLastSeconds(Canvas& canvas, const BoardLayout& layout, std::chrono::microseconds left);

/// A lost stack turns to stone and crumbles, and a won one bursts. Both leave a trace to be read.
void drawEndedStack(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                    const Board& board, Ending ending, Time start);

/// What falls or flies from it.
void drawEndingDebris(const EffectPen& pen, const Ruleset& rules, const Board& board, Ending ending,
                      Time start);

} // namespace kickwell::app
