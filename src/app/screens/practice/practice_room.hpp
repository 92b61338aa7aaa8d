#pragma once

#include "app/screens/practice/chance_guide.hpp"
#include "app/screens/practice/clear_guide.hpp"
#include "app/screens/practice/fumen_book.hpp"
#include "app/screens/practice/practice_game.hpp"
#include "app/screens/practice/practice_notes.hpp"
#include "app/shell/background_job.hpp"
#include "search/solver/drill.hpp"

namespace kickwell::app {

/// All that the practice room does, without its window: a game, and the hint, the solver, the
/// drill and fumen round it.
class PracticeRoom {
public:
    /// `seed` decides the later games and the drills.
    PracticeRoom(const Engine& start, const Handling& handling, std::uint64_t seed);

    [[nodiscard]] static Engine newEngine(std::shared_ptr<const Ruleset> rules, std::uint64_t seed,
                                          const Position& position = {});

    [[nodiscard]] const PracticeGame& game() const { return game_; }
    [[nodiscard]] const Engine& engine() const { return game_.engine(); }

    /// The most pressing first.
    [[nodiscard]] std::vector<Note> notes() const;

    std::optional<FinesseVerdict> tick(const SeatInputs& inputs);

    /// Takes up what the searches have found.
    void update();
    [[nodiscard]] bool isSearching() const {
        return hint_.isRunning() || solver_.isRunning() || dealer_.isRunning() ||
               hopelessness_.isRunning();
    }

    void undo();
    void redo();
    void retry();
    /// In a drill, the next opening.
    void newGame();
    void setBoard(const Board& board, bool continues);
    void setPieces(std::vector<PieceId> queue, std::optional<PieceId> hold);
    void changeRules(std::shared_ptr<const Ruleset> rules);
    void toggleGravity();
    void setHandling(const Handling& handling) { game_.setHandling(handling); }

    [[nodiscard]] bool isTraining() const { return isTraining_; }
    void toggleTraining() { isTraining_ = !isTraining_; }

    void askForHint();

    /// Starts the solver; or cancels it, or puts its solution away.
    void toggleSolver();
    [[nodiscard]] bool usesSolver() const { return solver_.isRunning() || guide_; }
    [[nodiscard]] bool hasStep() const { return guide_ && guide_->stepAt(engine()); }
    void playStep();

    void toggleChance();
    [[nodiscard]] const ChanceGuide& chance() const { return chance_; }

    void toggleDrill();
    [[nodiscard]] const std::optional<DrillRun>& drill() const { return drill_; }

    /// These throw `fumen::Error`, and then change nothing.
    void paste(std::string_view text);
    void turnPage(int step); ///< Of the chance's pictures while those show, or else of the fumen.
    [[nodiscard]] std::string positionAsFumen() const;
    [[nodiscard]] std::string gameAsFumen() const;
    [[nodiscard]] bool hasPage(int step) const;

private:
    [[nodiscard]] bool isAtOpening() const;
    void forgetAdvice();
    void leavePlans();
    void takeHelp();
    void openPage(const FumenBook& book, std::size_t page);
    void followPlayInBook();
    void findStackInBook();
    void noteLock(bool isPerfectClear);
    void judgeTry();
    void dealOpening();
    void takeOpening(const std::optional<Drill>& dealt);
    [[nodiscard]] std::optional<Note> solverNote() const;

    PracticeGame game_;
    Random seeds_;
    bool isTraining_ = false;
    bool wantsHint_ = false;     ///< For the piece in play, so that a hold asks again.
    std::optional<Note> advice_; ///< About the piece in play, or the one before.
    std::optional<ClearGuide> guide_;
    ChanceGuide chance_;
    std::optional<FumenBook> book_;
    std::optional<DrillRun> drill_;
    std::uint64_t drillSeed_ = 0;
    Ticks clearLingers_ = 0; ///< Until the drill deals again.

    std::atomic<int> solverRows_ = 0;
    std::atomic<int> solverPercent_ = 0;
    BackgroundJob<std::optional<bot::Choice>> hint_;
    BackgroundJob<ClearGuide::Search> solver_;
    BackgroundJob<std::optional<Drill>> dealer_;
    BackgroundJob<bool> hopelessness_; ///< Of the try at a drill.
};

} // namespace kickwell::app
