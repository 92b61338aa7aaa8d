#pragma once

#include "fumen/position.hpp"
#include "match/track.hpp"
#include "search/finesse.hpp"
#include "search/solver/solver.hpp"

#include <deque>

namespace kickwell::app {

/// A game that remembers how it stood as each piece appeared, so that it can go back and forth.
/// Gravity and handling are the player's, and stay as they are when it does.
class PracticeGame {
public:
    static constexpr std::size_t longestHistory = 3000;

    /// Starts from exactly this moment, without gravity.
    PracticeGame(const Engine& start, const Handling& handling);

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const FinesseCount& finesse() const { return coach_.count(); }

    /// How often hold was used since the piece appeared.
    [[nodiscard]] int holds() const { return holds_; }

    /// Grows whenever the game changes other than by a tick.
    [[nodiscard]] int jumps() const { return jumps_; }

    /// Its events are `eventsOf(engine())`. With `retakesFaults`, a finesse fault is counted, but
    /// the piece comes back.
    std::optional<FinesseVerdict> tick(const SeatInputs& inputs, bool retakesFaults = false);

    [[nodiscard]] bool hasGravity() const { return hasGravity_; }
    void setGravity(bool on);
    void setHandling(const Handling& handling);

    [[nodiscard]] bool canRedo() const { return at_ + 1 < moments_.size() && locked_.empty(); }
    void undo();
    void redo();

    /// Back to the latest position that was set up, and not played.
    void retry();

    /// Back to how the piece in play appeared, before any hold.
    void restartPiece();

    /// Each of these can be undone. An edit that `continues` joins the one before it.
    void begin(const Engine& start);
    void setBoard(const Board& board, bool continues = false);
    /// The first of `queue` comes into play; if it is empty, the piece in play stays.
    void setPieces(std::vector<PieceId> queue, std::optional<PieceId> hold);

    /// Plays a step from the start of this piece. Returns false if it cannot be played.
    bool play(const SolutionStep& step);

    /// Plays on under other rules. Of the past, only the position that `retry` goes to is kept.
    void changeRules(std::shared_ptr<const Ruleset> rules);

    /// Every lock since the latest `begin`.
    [[nodiscard]] std::vector<fumen::Move> moves() const;

private:
    enum class Cause : std::uint8_t { Start, Edit, Lock };

    struct Moment {
        Engine engine;
        FinesseCoach coach;
        Cause cause = Cause::Start;
        std::vector<Piece> locked; ///< Since the moment before.
    };

    [[nodiscard]] std::size_t latestSetUp() const;
    void lockOnRequest(std::span<const Input> inputs, bool wasResting);
    void awaitPiece();
    void remember(Cause cause);
    void restore(std::size_t index);
    void adopt(Engine engine);

    Engine engine_;
    FinesseCoach coach_;
    Handling handling_;
    std::deque<Moment> moments_;
    std::size_t at_ = 0;
    std::vector<Piece> locked_; ///< Since the latest moment, while the next piece is awaited.
    int jumps_ = 0;
    int holds_ = 0;
    bool hasGravity_ = false;
};

} // namespace kickwell::app
