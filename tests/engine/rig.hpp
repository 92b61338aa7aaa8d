#pragma once

#include "engine/editor.hpp"
#include "engine/movement.hpp"
#include "json/reader.hpp"

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <vector>

namespace doctest {

template <>
struct StringMaker<kickwell::Point> {
    static String convert(kickwell::Point point) {
        return ('(' + std::to_string(point.x) + ", " + std::to_string(point.y) + ')').c_str();
    }
};

} // namespace doctest

namespace kickwell::test {

using Rules = std::shared_ptr<const Ruleset>;

/// A shipped ruleset with these JSON members laid over it.
[[nodiscard]] Rules variant(const std::string& base, const std::string& members = "");

[[nodiscard]] constexpr Input press(Action action) { return {action, true}; }
[[nodiscard]] constexpr Input release(Action action) { return {action, false}; }

inline constexpr Action cw = Action::TurnClockwise;
inline constexpr Action ccw = Action::TurnAnticlockwise;

/// A piece whose cells have `corner` as their lowest x and y.
[[nodiscard]] Piece pieceAt(const Ruleset& rules, std::string_view name, int state, Point corner);

/// `count` copies of a row.
[[nodiscard]] json::Grid rows(std::size_t count, const std::string& row);

struct Start {
    json::Grid board;
    std::string piece; ///< Put at `at` if it is named; otherwise the first piece is dealt.
    int state = 0;
    Point at;
    std::string queue;
    EngineOptions options;
};

/// An engine, with short ways to drive it and a log of its events.
struct Rig {
    explicit Rig(const Rules& rules, const Start& start = {});

    void tick(std::initializer_list<Input> inputs = {});
    void wait(Ticks ticks);
    /// A press and its release, in one tick.
    void tap(Action action) { tick({press(action), release(action)}); }

    /// The lowest x and y of the piece in play.
    [[nodiscard]] Point corner() const;
    [[nodiscard]] int pieceState() const { return stateOf(engine).active.piece.state; }
    [[nodiscard]] std::vector<Event> all(EventKind kind) const;
    [[nodiscard]] std::size_t locks() const { return all(EventKind::Locked).size(); }
    [[nodiscard]] LockResult lastLock() const;
    [[nodiscard]] json::Grid grid() const;

    Engine engine;
    std::vector<Event> log;
};

/// Presses and releases keys at random, as no player would.
class Monkey {
public:
    /// It acts in one tick out of `pause`, on average.
    Monkey(std::uint64_t seed, int pause, std::vector<Action> actions = everyAction());

    /// The inputs of the next tick.
    [[nodiscard]] std::span<const Input> next();

    [[nodiscard]] static std::vector<Action> everyAction();

private:
    Random random_;
    int pause_;
    std::vector<Action> actions_;
    std::bitset<actionNames.size()> held_;
    std::array<Input, 3> inputs_{};
};

/// Whether two games look the same to the player, and have the same things in store.
[[nodiscard]] bool isSameGame(const Engine& a, const Engine& b);

} // namespace kickwell::test
