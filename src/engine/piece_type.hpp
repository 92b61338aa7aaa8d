#pragma once

#include "engine/limits.hpp"
#include "engine/names.hpp"
#include "kickwell/ruleset.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell {

enum class Turn : std::uint8_t { Clockwise, Anticlockwise, Half };
inline constexpr std::array allTurns{Turn::Clockwise, Turn::Anticlockwise, Turn::Half};

[[nodiscard]] constexpr Action actionOf(Turn turn) {
    return static_cast<Action>(indexOf(Action::TurnClockwise) + indexOf(turn));
}

/// A colour as 0xRRGGBB.
using Rgb = std::uint32_t;

/// One state of a piece. Points are relative to the grid's top-left cell, so y is 0 or negative.
struct Shape {
    Point gridSize;                  ///< Columns and rows of the grid, empty ones included.
    std::vector<Point> cells;        ///< In reading order: top row first, left to right.
    std::vector<Point> frontCorners; ///< The "F" cells of "spin_corners".
    std::vector<Point> backCorners;  ///< Its "B" cells.

    // Worked out by `precompute`.
    int scale = 1; ///< How many cells each way a block covers; the fields above are in cells.
    Point low;     ///< The lowest x and the lowest y of the cells.
    Point size;    ///< The width and height that the cells span.
    std::array<std::uint16_t, limits::maxShapeSize>
        rows{};  ///< Bit x of row y is cell low + (x, y).
    Point drift; ///< How far plain turns from state 0 move the grid: see `precompute`.
    Point spawn; ///< Where the grid's top-left cell appears.

    [[nodiscard]] bool isInMiddleColumn(Point cell) const {
        return cell.x / scale == gridSize.x / scale / 2;
    }
};

/// The "when" of a test. "Blocked" is said of the cells of the turn with no kick.
enum class KickCondition : std::uint8_t {
    Grounded,         ///< The piece rests on something before the turn.
    TouchingSide,     ///< It cannot shift both ways before the turn.
    CenterFree,       ///< The first blocked cell is off the middle column, or there is none.
    Airborne,         ///< It is not grounded.
    BlockedByWall,    ///< A cell is outside the board.
    BlockedOffCenter, ///< Any blocked cell is off the middle column.
};
inline constexpr std::array<std::string_view, 6> kickConditionNames{
    "grounded", "touching_side",   "center_free",
    "airborne", "blocked_by_wall", "blocked_off_center"};

/// One test of a turn: [x, y], or {"offset": [x, y], "when": ..., "limit": n, "spin": "full"}.
struct Kick {
    Point offset;
    std::bitset<kickConditionNames.size()> when; ///< The conditions that must all hold.
    int limit = 0; ///< Skipped once the piece has used this many tests with a limit; 0 is no limit.
    bool makesSpinFull = false;

    // Worked out by `precompute`.
    int number = 0;     ///< Its place in the turn's list, from 1.
    bool rises = false; ///< It lifts the piece.

    [[nodiscard]] bool needs(KickCondition condition) const { return when[indexOf(condition)]; }
};

/// "spawn" of a ruleset, or of one piece, whose keys are laid over the ruleset's.
struct SpawnPlace {
    /// "anchor": what `row` and `column` place: the top or bottom cells, or the grid's top-left.
    enum class Anchor : std::uint8_t { Top, Bottom, Grid };
    /// "column": "center" (to the left where uneven), "center_right", or a number.
    enum class Column : std::uint8_t { Center, CenterRight, Fixed };

    Anchor anchor = Anchor::Top;
    Column column = Column::Center;
    int fixedColumn = 0;
    int row = 0; ///< "row": how far above the top visible row. A piece is kept inside the board.
    std::optional<std::uint8_t> state = 0; ///< "state"; nothing for "random".
};

struct PieceType {
    std::string name;
    Rgb color = 0;
    std::vector<Shape> states; ///< One, two or four.
    /// By the state that is left, then by turn. Never empty for a state that exists.
    std::array<std::array<std::vector<Kick>, allTurns.size()>, 4> kicks;
    SpawnPlace spawn;
    int cornersForSpin = 3;         ///< "spins.corners"; only matters with "spin_corners".
    Spin immobileSpin = Spin::None; ///< "immobile_spin", or else "spins.immobile".

    /// The state that it spawns in, or the first where that is left to chance.
    [[nodiscard]] std::uint8_t usualState() const { return spawn.state.value_or(0); }
    [[nodiscard]] std::uint8_t stateAfter(std::uint8_t state, Turn turn) const {
        constexpr std::array<std::size_t, allTurns.size()> quarters{1, 3, 2};
        return static_cast<std::uint8_t>((state + quarters[indexOf(turn)]) & (states.size() - 1));
    }
    [[nodiscard]] const std::vector<Kick>& testsOf(std::uint8_t state, Turn turn) const {
        return kicks[state][indexOf(turn)];
    }
};

/// Enlarges shapes and kicks by `scale`, and fills in the fields that follow from the others. Every
/// state must have a cell, and a grid that stays within `limits::maxShapeSize`.
void precompute(PieceType& type, const BoardSize& board, int scale = 1);

/// Whether a precomputed shape lies inside the board where it appears.
[[nodiscard]] bool spawnsInside(const Shape& shape, const BoardSize& board);

} // namespace kickwell
