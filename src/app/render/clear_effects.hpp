#pragma once

#include "app/render/effect_pen.hpp"

#include <vector>

namespace kickwell::app {

inline constexpr int quadLines = 4;

/// A lock that cleared rows or scored a spin.
struct ShownClear {
    struct Cell {
        Point at;
        std::optional<Block> block; ///< Nothing if it could not be seen.
    };

    Time start;
    LockResult lock;
    Block block;             ///< The piece's.
    Vec pivot;               ///< In cells from the well's bottom-left corner.
    std::vector<Cell> cells; ///< Those that went.
    bool isBright = false;   ///< It may flash.
    std::uint32_t seed = 0;
    int combo = 0; ///< The clears in a row before this one, if that earns anything.
};

/// The ladder of clears: a wipe, then shards, bars from the walls, a ring, and a column of light.
class ClearEffects {
public:
    void add(ShownClear clear);

    void draw(const EffectPen& pen, const Ruleset& rules) const;

    [[nodiscard]] bool showsColumn(Time now) const;

    /// What lies behind the whole well. Call it before that is drawn.
    void drawSky(const EffectPen& pen, const Ruleset& rules) const;

    /// The words for a perfect clear. Call it before the blocks are drawn.
    void drawWords(Canvas& canvas, const BoardLayout& layout) const;

    /// For a clear that takes time: the blocks that its wipe has yet to reach.
    void drawRemains(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules) const;

private:
    [[nodiscard]] const ShownClear* latestPerfect() const;

    std::vector<ShownClear> clears_;
};

/// Stars that rise from the floor, as they are `time` of the way through, from 0 to 1.
void drawRisingStars(const EffectPen& pen, float time, Color color);

} // namespace kickwell::app
