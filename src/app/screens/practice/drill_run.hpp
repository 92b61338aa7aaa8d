#pragma once

#include <cstdint>

namespace kickwell::app {

/// The tally of a drill: openings in a row that were cleared at the first try, without help.
class DrillRun {
public:
    enum class Stage : std::uint8_t { Dealing, Trying, Hopeless, Missed, Cleared };

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] int streak() const { return streak_; }
    [[nodiscard]] int pieces() const { return pieces_; }

    /// Whether clearing this opening adds to the streak.
    [[nodiscard]] bool counts() const { return counts_; }

    /// An opening that this many pieces clear is on the board.
    void open(int pieces);

    /// Leaving an opening that was not cleared ends the streak.
    void askForNext();

    /// An undo, a retry, a hint or the solver was used.
    void takeHelp();

    /// `placed` counts the pieces since the opening was dealt.
    void noteLock(bool isPerfectClear, int placed);

    /// The pieces that are left cannot clear the board.
    void loseHope();

private:
    Stage stage_ = Stage::Dealing;
    int streak_ = 0;
    int pieces_ = 0;
    bool counts_ = true;
};

} // namespace kickwell::app
