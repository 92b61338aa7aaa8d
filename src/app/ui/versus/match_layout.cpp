#include "app/ui/versus/match_layout.hpp"

#include "app/ui/hud_view.hpp"
#include "app/ui/player_view.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr float smallNamePlateHeight = 34;
constexpr float standingHeight = 40;
constexpr float queueStripHeight = 68;
constexpr float smallRowGap = 18;
constexpr float largestSmallShare = 0.7F; ///< Of a large board's cell.
constexpr float rivalsShare = 0.3F;       ///< Of the area, where the own board comes first.
constexpr float gainWorthAChange = 1.5F;

/// How an area is shared out.
struct Arrangement {
    std::vector<Rect> large;
    Rect rest; ///< For the small boards.
    bool isStacked = false;
};

std::vector<Rect> equalColumns(Rect area, int count) {
    const float width = area.width / static_cast<float>(count);
    std::vector<Rect> columns(count);
    for (Rect& each : columns) each = area.cutLeft(width);
    return columns;
}

Arrangement sideBySide(Rect area, int players, int ownSeats) {
    if (players == 2) return {equalColumns(area, 2)};
    const Rect own = area.cutLeft(area.width * (ownSeats == 1 ? 0.5F : 0.74F));
    return {equalColumns(own, ownSeats), area};
}

Arrangement rivalsAbove(Rect area, int players, int ownSeats) {
    const Rect top = area.cutTop(area.height * (players == 2 ? 0.5F : rivalsShare));
    if (players == 2) return {{area, top}, {}, true};
    return {equalColumns(area, ownSeats), top};
}

Arrangement rivalsAtTheEdge(Rect area) {
    const Rect edge = area.cutRight(area.width * rivalsShare);
    return {{area}, edge};
}

/// The grid in which the small boards of an arrangement come out largest.
class SmallGrid {
public:
    SmallGrid(const Canvas& canvas, const Ruleset& rules, const Arrangement& arrangement,
              int players)
        : area_(arrangement.rest), count_(players - static_cast<int>(arrangement.large.size())),
          plateHeight_(players == 2 ? namePlateHeight : smallNamePlateHeight),
          scoreHeight_(players == 2 ? namePlateHeight : standingHeight),
          queueHeight_(players == 2 ? queueStripHeight : 0),
          large_(HudView::fitBoard(canvas, belowNamePlate(arrangement.large.front()), rules,
                                   {.meter = MeterSide::Right})) {
        for (int rows = 1; rows <= count_; ++rows) {
            const Rect tile{0, 0, area_.width / static_cast<float>(columnsWith(rows)),
                            (area_.height - scoreHeight_) / static_cast<float>(rows) -
                                plateHeight_ - queueHeight_};
            const float cell = std::min(PlayerView::fitSmall(canvas, tile, rules).cell,
                                        canvas.snapped(large_.cell * largestSmallShare));
            if (cell <= cell_) continue;
            cell_ = cell;
            rows_ = rows;
        }
    }

    /// The own board's size counts twice.
    [[nodiscard]] float merit() const {
        return large_.cell * large_.cell * (count_ == 0 ? large_.cell : cell_);
    }

    void place(MatchLayout& layout) const {
        if (count_ == 0) return;
        const auto rows = static_cast<float>(rows_);
        const float height = cell_ * static_cast<float>(large_.rowsShown) + 2 * smallBoardMargin;
        Rect grid = area_.centered({area_.width, scoreHeight_ + queueHeight_ +
                                                     rows * (height + plateHeight_ + smallRowGap)});
        layout.scoreboard = grid.cutTop(scoreHeight_);
        const Rect queue = grid.cutTop(queueHeight_).cutBottom(std::max(0.F, queueHeight_ - 8));
        const int columns = columnsWith(rows_);
        const Vec pitch{grid.width / static_cast<float>(columns), grid.height / rows};
        for (int index = 0; index < count_; ++index) {
            const int row = index / columns;
            // A last row that is not full stands in the middle.
            const auto gaps = static_cast<float>(std::max(0, (row + 1) * columns - count_));
            const Rect board{grid.x + (static_cast<float>(index % columns) + gaps / 2) * pitch.x,
                             grid.y + static_cast<float>(row) * pitch.y, pitch.x, height};
            // Above, the rows in which pieces appear would part a name from its well.
            layout.small.push_back(
                {board, {board.x + 3, board.bottom() + 2, board.width - 6, plateHeight_}, queue});
        }
    }

private:
    [[nodiscard]] int columnsWith(int rows) const { return (count_ + rows - 1) / rows; }

    Rect area_;
    int count_;
    float plateHeight_;
    float scoreHeight_;
    float queueHeight_;
    BoardLayout large_;
    int rows_ = 1;
    float cell_ = 0;
};

} // namespace

Rect belowNamePlate(const Rect& large) {
    Rect room = large.inset(8, 0);
    room.cutTop(namePlateHeight);
    return room;
}

MatchLayout layOutMatch(const Canvas& canvas, const Rect& area, const Ruleset& rules, int players,
                        int ownSeats) {
    if (players == 1) return {{area}};
    // The boards stay together in a wide window.
    const Rect stage = area.centered({area.height * 2.1F, area.height});
    Arrangement best = sideBySide(stage, players, ownSeats);
    SmallGrid grid{canvas, rules, best, players};
    float toBeat = grid.merit() * gainWorthAChange;
    const auto consider = [&](Arrangement other) {
        const SmallGrid otherGrid{canvas, rules, other, players};
        if (otherGrid.merit() <= toBeat) return;
        best = std::move(other);
        grid = otherGrid;
        toBeat = grid.merit();
    };
    consider(rivalsAbove(stage, players, ownSeats));
    if (ownSeats == 1) consider(rivalsAtTheEdge(stage));
    MatchLayout layout{.large = std::move(best.large), .isStacked = best.isStacked};
    grid.place(layout);
    return layout;
}

} // namespace kickwell::app
