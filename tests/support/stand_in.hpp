#pragma once

#include "engine/movement.hpp"
#include "replay/replay.hpp"

#include <bit>
#include <deque>
#include <limits>

namespace kickwell::test {

/// A simple player for any ruleset. It presses real keys and keeps the stack low, so that tests
/// get ordinary games that no tuning of the bot will change.
class StandIn {
public:
    explicit StandIn(std::chrono::milliseconds keyTime = std::chrono::milliseconds(17))
        : keyTime_(keyTime) {}

    /// The inputs for the coming tick.
    std::span<const Input> inputsFor(const Engine& engine) {
        inputs_.clear();
        if (--wait_ > 0) return inputs_;
        wait_ = engine.rules().clock.ticksIn(keyTime_);
        const int pieces = stateOf(engine).progress.pieces;
        if (held_ && (held_ != Action::SoftDrop || pieces != plannedAt_)) {
            inputs_.push_back({*held_, false});
            held_.reset();
        } else if (engine.piece() && pieces != plannedAt_) {
            plannedAt_ = pieces;
            plan(engine);
        } else if (engine.piece() && !keys_.empty()) {
            held_ = keys_.front();
            keys_.pop_front();
            inputs_.push_back({*held_, true});
        }
        return inputs_;
    }

private:
    static int costOf(const Ruleset& rules, Bitboard stack, const Piece& piece) {
        const Shape& shape = rules.shapeOf(piece);
        stack.stamp(shape, piece.at);
        int cost = 9 * (piece.at.y + shape.low.y) + 4 * shape.size.y;
        cost -= 7 * static_cast<int>(stack.clearFullRows().count());
        Bitboard::Row above = 0;
        for (int y = stack.stackHeight() - 1; y >= 0; --y) {
            const Bitboard::Row row = stack.row(y);
            const Bitboard::Row walled = (row << 1U) | 1U | (Bitboard::Row{2} << stack.width());
            cost += 6 * std::popcount(walled ^ (walled >> 1U)) + 30 * std::popcount(above & ~row);
            above |= row;
        }
        return cost;
    }

    void plan(const Engine& engine) {
        const Ruleset& rules = engine.rules();
        const Bitboard& stack = stateOf(engine).board.bits();
        const Movement movement(rules, stack);
        const Turn turn = rules.allows(Turn::Clockwise) ? Turn::Clockwise : Turn::Anticlockwise;
        int lowestCost = std::numeric_limits<int>::max();
        Piece turned = stateOf(engine).active.piece;
        for (std::size_t turns = 0; turns < rules.typeOf(turned).states.size(); ++turns) {
            for (const Action shift : {Action::Left, Action::Right}) {
                const Point step{
                    (shift == Action::Left ? -1 : 1) * engine.rules().columnsPerShift(), 0};
                std::size_t shifts = 0;
                for (Piece at = turned; movement.fits(at); at = at.movedBy(step), ++shifts) {
                    const int cost = costOf(rules, stack, movement.dropped(at));
                    if (cost >= lowestCost) continue;
                    lowestCost = cost;
                    keys_.assign(turns, actionOf(turn));
                    keys_.insert(keys_.end(), shifts, shift);
                }
            }
            const auto next = movement.tryTurn(turned, turn);
            if (!next) break;
            turned = next->piece;
        }
        keys_.push_back(rules.hardDrop ? Action::HardDrop : Action::SoftDrop);
    }

    std::chrono::milliseconds keyTime_;
    Ticks wait_ = 0;
    int plannedAt_ = -1;
    std::deque<Action> keys_;
    std::optional<Action> held_;
    std::vector<Input> inputs_;
};

/// A shipped mode, or one given as JSON, on a shipped ruleset.
inline Recorder newRecorder(std::string_view rules, const json::Value& mode, GameSetup setup = {},
                            Date date = Date{std::chrono::seconds(1'767'225'600)}) {
    const GameLoader loader(std::nullopt);
    return {std::move(setup),
            loader.ruleset(rules),
            mode.isString() ? loader.mode(mode.text()) : loader.modeFrom(mode),
            {},
            date};
}

/// Plays the first seat until the game ends or that seat has locked this many pieces.
inline void playPieces(Recorder& recorder, int pieces, StandIn player = StandIn{}) {
    const Game& game = recorder.game();
    while (!game.isFinished() && game.seats()[0].statistics.pieces < pieces)
        recorder.tick({player.inputsFor(game.engine())});
}

} // namespace kickwell::test
