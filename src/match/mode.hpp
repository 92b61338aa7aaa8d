#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A member's key in JSON is its name in snake_case unless a comment gives another, and an empty
// optional is `false` there. A mode knows no ruleset, so its times are real ones, not frames.
namespace kickwell {

/// The game is won as soon as any part that is given is reached.
struct Goal {
    std::optional<int> lines;
    std::optional<int> pieces;
    std::optional<std::int64_t> score;
    std::optional<std::chrono::microseconds> time;
    bool lastLevel = false; ///< The end of the ruleset's last level, if it has one.
    bool garbage = false;   ///< Every row of the mode's garbage is cleared.
};

/// Rows with one hole each, never in the same column twice running.
struct ModeGarbage {
    int rows = 10;            ///< Kept on the board, though never more than half its height.
    std::optional<int> total; ///< Without a total they never run out.
};

/// What a game is for, whatever its rules.
struct Mode {
    /// "rank": false, "score", "time" (the shortest win) or "lines".
    enum class Rank : std::uint8_t { Unranked, Score, Time, Lines };

    std::string name;
    std::string description;
    int order = 100; ///< Its place in the menu.
    Goal goal;
    Rank rank = Rank::Score;
    /// "board": the starting stack. Bit x of entry y is cell (x, y); rows are repeated sideways or
    /// cut to fit the ruleset's board.
    std::vector<std::uint64_t> board;
    int boardWidth = 0; ///< The width of the "board" grid.
    std::optional<ModeGarbage> garbage;
    bool chooseLevel = false; ///< The player picks the starting level.
    bool levelUp = true;
    bool gameOver = true; ///< Otherwise topping out only empties the board.
    bool resume = false;  ///< A game that is left goes on next time.
    int players = 1;      ///< 1 or 2.
    int rounds = 3;       ///< With two players: the wins that take the match.
};

} // namespace kickwell
