#pragma once

#include "bot/bot_files.hpp"
#include "bot/player.hpp"
#include "bot/search_move_source.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

namespace kickwell::test {

/// A game that starts from a stack, top row first, and a queue of one-letter pieces.
inline Engine botGame(const std::shared_ptr<const Ruleset>& rules,
                      const std::vector<std::string_view>& rows, std::string_view queue,
                      EngineOptions options = {}) {
    Board board{rules->board};
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < rules->board.width; ++x)
            if (rows[rows.size() - 1 - y][x] != '.') board.set({x, y}, Block{});
    Position position{.board = board};
    for (const char name : queue)
        position.queue.push_back(rules->findPiece({&name, 1}).value_or(0));
    options.handling = bot::Tempo{}.handling();
    return startFrom(rules, position, options);
}

/// Our bot with the shipped weights, thinking only a little.
struct QuickBot {
    explicit QuickBot(int nodes = 300, const bot::Tempo& tempo = {}, int opening = 0)
        : source(bot::shippedWeights(), {.nodes = nodes}, opening), player(source, tempo) {}

    /// Plays until a piece locks, and returns that event.
    Event lockPiece(Engine& engine) {
        for (int tick = 0; tick < 100'000; ++tick)
            for (const Event& event : engine.tick(player.inputsFor(engine)))
                if (event.kind == EventKind::Locked) return event;
        return {};
    }

    bot::SearchMoveSource source;
    bot::Player player;
};

} // namespace kickwell::test
