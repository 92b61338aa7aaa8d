#pragma once

#include "app/screens/lab/kick_trial.hpp"

#include <memory>

namespace kickwell::app {

/// A stack and a piece that never falls. The piece passes through blocks, so that it can be put in
/// any hole, but it turns only where it fits.
class KickLab {
public:
    /// Opens on an example, with its turn made.
    explicit KickLab(std::shared_ptr<const Ruleset> rules);

    [[nodiscard]] const Ruleset& rules() const { return *rules_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Piece& piece() const { return piece_; }
    [[nodiscard]] bool pieceFits() const { return movement().fits(piece_); }

    /// The latest turn, until the piece is moved or changed.
    [[nodiscard]] const std::optional<TurnTrial>& trial() const { return trial_; }

    /// These two try the latest turn again, from where it was made.
    void setBoard(const Board& board);
    void setRules(std::shared_ptr<const Ruleset> rules);

    /// Puts another piece in this one's place, or as near above it as it fits.
    void choosePiece(PieceId id);

    /// Stops at the edges of the board. Returns whether the piece moved.
    bool movePiece(Point by);
    void dropPiece();

    /// Returns false, and does nothing, if the rules lack the turn or the piece overlaps the stack.
    bool turn(Turn turn);
    void takeBackTurn();

    /// Replaces the stack and the piece. Returns false if there is no example.
    bool showExample(std::optional<PieceId> id = {});

private:
    [[nodiscard]] Movement movement() const { return {*rules_, board_.bits()}; }
    [[nodiscard]] Piece keptInside(Piece piece) const;
    [[nodiscard]] std::optional<Turn> latestTurn() const;

    std::shared_ptr<const Ruleset> rules_;
    Board board_;
    Piece piece_;
    std::optional<TurnTrial> trial_;
};

} // namespace kickwell::app
