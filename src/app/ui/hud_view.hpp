#pragma once

#include "app/ui/callouts.hpp"
#include "app/ui/stat.hpp"
#include "app/ui/tempo.hpp"

namespace kickwell::app {

/// All that stands around one well: hold, previews, figures and callouts.
class HudView {
public:
    void notice(const Event& event, const Engine& engine, Time now, Tally tally);

    /// Where the board goes in `area`, so that all this has room.
    [[nodiscard]] static BoardLayout fitBoard(const Canvas& canvas, const Rect& area,
                                              const Ruleset& rules, const SideStats& stats);

    /// Where the garbage meter goes beside that board.
    [[nodiscard]] static Rect meterOf(const Rect& area, const BoardLayout& board,
                                      const SideStats& stats);

    /// How high the board and all this reach.
    [[nodiscard]] static float topOf(const Rect& area, const BoardLayout& board,
                                     const Ruleset& rules, const SideStats& stats);

    void draw(Canvas& canvas, const Rect& area, const BoardLayout& board, const Engine& engine,
              const SideStats& stats, std::size_t mostPreviews);

private:
    struct Columns;

    void cutGoal(Canvas& canvas, Columns& columns, const LargeStat& goal) const;
    void cutGrade(Canvas& canvas, Columns& columns, const LargeStat& grade);
    void cutFigures(Canvas& canvas, Columns& columns, const SideStats& stats, float tempo) const;
    void drawCallouts(Canvas& canvas, const Columns& columns, const Engine& engine,
                      const SideStats& stats);

    Callouts callouts_;
    Tempo tempo_;
    std::string grade_;
    Time gradedAt_;
};

} // namespace kickwell::app
