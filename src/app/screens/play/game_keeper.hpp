#pragma once

#include "app/shell/context.hpp"

#include <future>

namespace kickwell::app {

/// Sees to it that a game in play is not lost, however it ends. Unless the game was finished or
/// given up, destruction leaves it to be continued.
class GameKeeper {
public:
    /// `recorder` must outlive this.
    GameKeeper(Context& context, const Recorder& recorder, GameTag tag, bool isContinued);
    ~GameKeeper();
    GameKeeper(const GameKeeper&) = delete;
    GameKeeper& operator=(const GameKeeper&) = delete;

    /// Keeps the game whenever that is due, against a crash.
    void update();
    void keep();
    void notePause();
    void noteFinesseFaults(int count) { tag_.finesseFaults = count; }
    [[nodiscard]] std::future<SavedGame> finish();
    /// For a restart: it is kept as a replay, and as a rule no longer offered.
    void giveUp();

    [[nodiscard]] bool isWorthKeeping() const;
    /// Whether so much has gone into it that no slip of a finger may end it.
    [[nodiscard]] bool isLong() const;
    [[nodiscard]] bool neverEnds() const;
    /// Whether it can be continued even after a restart, as no replay would keep it whole.
    [[nodiscard]] bool staysOnRestart() const;

private:
    Context* context_;
    const Recorder* recorder_;
    GameTag tag_;
    bool isContinued_;
    int piecesBefore_; ///< Of the replay that it was played on from.
    std::chrono::microseconds timeBefore_;
    std::optional<Time> keptAt_;
    bool hasEnded_ = false;
};

} // namespace kickwell::app
