#pragma once

#include "app/screens/practice/practice_room.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace kickwell::app {

inline std::shared_ptr<const Ruleset> guidelineWith(const std::string& members) {
    return parseRuleset(R"({"extends": "guideline", )" + members + '}');
}

struct Room : PracticeRoom {
    explicit Room(std::shared_ptr<const Ruleset> rules)
        : PracticeRoom(newEngine(std::move(rules), 1), {}, 2) {}
    explicit Room(std::string_view rules = "guideline") : Room(loadRuleset(rules)) {}

    void tap(std::initializer_list<Action> actions) {
        for (const Action action : actions)
            for (const bool pressed : {true, false}) tick(std::array{Input{action, pressed}});
    }
    void setUp(const json::Grid& grid, std::string_view queue) {
        setBoard(boardFromGrid(engine().rules(), grid), false);
        setPieces(parseQueue(engine().rules(), queue), {});
    }
    void finishSearches() {
        for (update(); isSearching() || chance().isSearching(); update())
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    void playSolution() {
        toggleSolver();
        finishSearches();
        REQUIRE(hasStep());
        while (hasStep()) playStep();
    }

    [[nodiscard]] json::Grid grid() const {
        return gridOf(engine().rules(), stateOf(engine()).board);
    }
    [[nodiscard]] int pieces() const { return stateOf(engine()).progress.pieces; }
    [[nodiscard]] std::string queue() const {
        return queueText(engine().rules(), positionOf(engine()).queue);
    }
    [[nodiscard]] auto everything() const {
        return std::tuple{
            grid(),           queue(),          engine().held(),        engine().piece(),
            engine().score(), engine().lines(), game().finesse().faults};
    }
};

} // namespace kickwell::app
