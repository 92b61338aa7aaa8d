#pragma once

#include "app/render/canvas.hpp"

#include <vector>

namespace kickwell::app {

/// How fast the last few pieces were placed. Its times are those of the game's clock.
class Tempo {
public:
    void noteLock(Seconds at);

    /// It holds still between two pieces, and sinks once the next is overdue.
    [[nodiscard]] float piecesPerSecond(Seconds now) const;

private:
    std::vector<Seconds> locks_;
};

inline constexpr float tempoGaugeWidth = 40;

/// A row of chevrons. One lights for each half piece a second.
void drawTempoGauge(Canvas& canvas, const Rect& area, float piecesPerSecond);

} // namespace kickwell::app
