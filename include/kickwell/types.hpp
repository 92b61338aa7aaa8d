#pragma once

#include <compare>
#include <cstdint>

namespace kickwell {

/// A cell or an offset. x grows to the right, y grows up, and (0, 0) is the bottom-left cell.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// A length of game time, in steps of the ruleset's clock.
using Ticks = std::int64_t;

/// A kind of piece: its place among the ruleset's pieces, which are sorted by name.
using PieceId = std::uint8_t;

/// What a player can press. An action that the ruleset lacks does nothing.
enum class Action : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    SonicDrop,
    HardDrop,
    TurnClockwise,
    TurnAnticlockwise,
    TurnHalf,
    Hold,
};

/// A press or a release.
struct Input {
    Action action = Action::Left;
    bool pressed = true;

    friend constexpr bool operator==(const Input&, const Input&) = default;
};

enum class Spin : std::uint8_t { None, Mini, Full };

enum class GameOver : std::uint8_t {
    BlockOut, ///< A piece overlaps the stack.
    LockOut,  ///< A piece locked out of sight.
    TopOut,   ///< The stack is too high.
};

} // namespace kickwell
