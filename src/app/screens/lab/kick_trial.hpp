#pragma once

#include "engine/movement.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

/// One test of a turn, and what became of it.
struct KickTest {
    Kick kick;
    Piece piece; ///< Where it would put the piece.
    KickVerdict verdict = KickVerdict::Fits;
    std::optional<KickCondition> unmet;
    std::vector<Point> blockers; ///< Its cells that are filled or off the board, in reading order.
};

/// One turn, taken apart.
struct TurnTrial {
    Piece from;
    Turn turn = Turn::Clockwise;
    std::vector<KickTest> tests; ///< Also those after the winner, which a game never tries.
    std::optional<std::size_t> winner;
    Spin spin = Spin::None;

    [[nodiscard]] Piece outcome() const { return winner ? tests[*winner].piece : from; }
    [[nodiscard]] std::size_t lastTried() const { return winner.value_or(tests.size() - 1); }
};

/// Judges every test of a turn, as for a piece that has used no kick yet.
[[nodiscard]] TurnTrial trialOf(const Ruleset& rules, const Bitboard& stack, const Piece& piece,
                                Turn turn);

/// The cells of a piece that are filled or off the board, in reading order.
[[nodiscard]] std::vector<Point> blockersOf(const Ruleset& rules, const Bitboard& stack,
                                            const Piece& piece);

/// "[-1, 2]", as a ruleset spells it.
[[nodiscard]] std::string pointText(Point point);

/// "0>R", the turn's key in a kick table.
[[nodiscard]] std::string turnKeyOf(const TurnTrial& trial);

/// "Blocked at [3, 1]", "Fits", "Skipped: not grounded".
[[nodiscard]] std::string verdictText(const Bitboard& stack, const TurnTrial& trial,
                                      std::size_t test);

} // namespace kickwell::app
