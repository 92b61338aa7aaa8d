#include "app/ui/player_view.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr Point origin{0, 0};

Engine oneCellAfter(Ticks ticks, std::string_view fade) {
    const auto rules = parseRuleset(fmt::format(R"({{"extends": "guideline", "fade": {}}})", fade));
    Board board{rules->board};
    board.set(origin, Block{});
    Engine engine = startFrom(rules, {.board = board});
    for (; ticks > 0; --ticks) engine.tick();
    return engine;
}

std::size_t verticesOf(const Engine& engine, StackSight sight = StackSight::ByAge) {
    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Frame frame;
    canvas.begin(frame, {800, 600}, Time{} + std::chrono::hours{1});
    PlayerView view;
    view.setSight(sight);
    view.drawSmall(canvas, canvas.bounds(), engine);
    canvas.end();
    return frame.vertices.size();
}

TEST_CASE("a cell is whole for a time, fades evenly, and is back when the game is over") {
    constexpr std::string_view fade = R"({"after": "100ms", "over": "200ms"})";
    CHECK(opacityOf(oneCellAfter(100, fade), origin, StackSight::ByAge) == 1);
    CHECK(opacityOf(oneCellAfter(150, fade), origin, StackSight::ByAge) == doctest::Approx(0.75));
    CHECK(opacityOf(oneCellAfter(0, fade), origin, StackSight::Hidden) == 0);
    CHECK(opacityOf(oneCellAfter(0, "false"), origin, StackSight::Hidden) == 1);

    Engine engine = oneCellAfter(300, fade);
    CHECK(opacityOf(engine, origin, StackSight::ByAge) == 0);
    CHECK(opacityOf(engine, origin, StackSight::Faint) > 0);
    CHECK(opacityOf(engine, origin, StackSight::Whole) == 1);
    while (!engine.over()) Editor{engine}.lock();
    CHECK(opacityOf(engine, origin, StackSight::ByAge) == 1);
}

TEST_CASE("neither a ghost nor the alarm gives an invisible stack away") {
    constexpr std::string_view invisible = R"({"after": false, "over": false})";
    const Engine low = oneCellAfter(0, invisible);
    Engine high = low;
    Editor{high}.raiseCheese(18);
    CHECK(dangerOf(high) == 0);
    CHECK(verticesOf(high) == verticesOf(low));
    CHECK(verticesOf(high, StackSight::Whole) > verticesOf(high));
    CHECK(verticesOf(oneCellAfter(0, R"({"after": false, "over": false, "ghost": true})")) >
          verticesOf(low));
}

TEST_CASE("a piece goes out of sight when the rules say, and a pause does not show it") {
    Engine engine{parseRuleset(R"({"extends": "guideline", "hide_piece": "50ms"})")};
    const std::size_t seen = verticesOf(engine);
    CHECK(isPieceHidden(engine, StackSight::Hidden));
    for (int tick = 0; tick < 50; ++tick) {
        CHECK_FALSE(isPieceHidden(engine, StackSight::ByAge));
        engine.tick();
    }
    CHECK(verticesOf(engine) < seen);
    CHECK(verticesOf(engine, StackSight::Whole) == seen);
}

} // namespace
} // namespace kickwell::app
