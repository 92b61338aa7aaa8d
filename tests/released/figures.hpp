#pragma once

#include "replay/playback.hpp"
#include "store/records.hpp"

#include <utility>

// What the game makes of a released file, in the words of the files in 1.0/expected. None of the
// game's writers is used, so a reader and a writer cannot go wrong together unseen.
namespace kickwell::test {

/// What a match or game went through, counted as it is played.
struct Course {
    struct Side {
        int cancelled = 0;
        int risen = 0;
        int topOuts = 0;
    };

    void follow(const Game& game) {
        std::array<int, maxSeats> attacks{};
        for (int seat = 0; std::cmp_less(seat, game.seats().size()); ++seat) {
            for (const Event& event : game.events(seat)) {
                if (event.kind == EventKind::GarbageRose) sides[seat].risen += event.amount;
                if (event.kind == EventKind::Over) ++sides[seat].topOuts;
                if (event.kind != EventKind::Locked) continue;
                attacks[seat] += event.lock.attack;
                sides[seat].cancelled += event.lock.attack - event.lock.sent;
            }
        }
        if (attacks[0] > 0 && attacks[0] == attacks[1]) ++equalAttacks;
        const bool isRoundOver = game.seats().size() > 1 && game.status() != Game::Status::Playing;
        if (isRoundOver && std::cmp_less(roundWinners.size(), game.round()))
            roundWinners.push_back(game.roundWinner().value_or(-1));
    }

    std::array<Side, maxSeats> sides{};
    std::vector<int> roundWinners; ///< -1 for a draw.
    int equalAttacks = 0;          ///< Ticks in which both players attacked as hard.
};

inline json::Value figuresOf(const Player& seat, const Course::Side& side,
                             const std::string& name) {
    return json::Value::object({{"name", name},
                                {"score", seat.engine.score()},
                                {"lines", seat.engine.lines()},
                                {"level", seat.engine.level()},
                                {"pieces", seat.statistics.pieces},
                                {"keys", seat.statistics.keys},
                                {"wins", seat.wins},
                                {"attack", seat.statistics.attack},
                                {"garbage_cleared", seat.statistics.garbageCleared},
                                {"cancelled", side.cancelled},
                                {"risen", side.risen},
                                {"top_outs", side.topOuts}});
}

/// Plays a replay to its end. The players' figures are the engine's, and not the stored ones.
inline json::Value figuresOf(const Replay& replay) {
    Playback playback(replay);
    Course course;
    while (playback.advance()) course.follow(playback.game());

    const Game& game = playback.game();
    json::Value players = json::Value::array();
    for (std::size_t seat = 0; seat < game.seats().size(); ++seat)
        players.push(
            figuresOf(game.seats()[seat], course.sides[seat], replay.summary.players[seat].name));
    return json::Value::object(
        {{"date", replay.summary.date.time_since_epoch().count()},
         {"rules", replay.summary.rules},
         {"mode", replay.summary.mode},
         {"outcome", outcomeNames[static_cast<std::size_t>(replay.summary.outcome)]},
         {"finished", game.isFinished()},
         {"ticks", game.ticks()},
         {"microseconds", game.playTime().count()},
         {"final_hash", replay.finalHash},
         {"round_winners", json::Value::arrayOf(course.roundWinners)},
         {"equal_attacks", course.equalAttacks},
         {"players", players}});
}

inline json::Value figuresOf(const std::vector<GameResult>& games) {
    json::Value list = json::Value::array();
    for (const GameResult& game : games)
        list.push(json::Value::object({{"date", game.date.time_since_epoch().count()},
                                       {"won", game.won},
                                       {"microseconds", game.time.count()},
                                       {"score", game.score},
                                       {"lines", game.lines},
                                       {"level", game.level},
                                       {"pieces", game.pieces},
                                       {"keys", game.keys},
                                       {"replay", game.replay}}));
    return list;
}

inline const char* rankWord(Mode::Rank rank) {
    switch (rank) {
    case Mode::Rank::Score: return "score";
    case Mode::Rank::Time: return "time";
    case Mode::Rank::Lines: return "lines";
    default: return "none";
    }
}

inline json::Value figuresOf(const RecordTable& table) {
    json::Value splits = json::Value::array();
    for (const Moment& split : table.splits)
        splits.push(json::Value::array(
            {split.time.count(), split.pieces, split.lines, split.score, split.garbageCleared}));
    return json::Value::object({{"key", table.key},
                                {"rules", table.rules},
                                {"mode", table.mode},
                                {"rank", rankWord(table.rank)},
                                {"start_level", table.startLevel},
                                {"endless", table.endless},
                                {"played", table.played},
                                {"bests", figuresOf(table.bests)},
                                {"history", figuresOf(table.history)},
                                {"splits", splits}});
}

} // namespace kickwell::test
