#include "app/screens/play/play_scene.hpp"

#include "app/screens/play/continue_scene.hpp"
#include "app/screens/play/daily_start.hpp"
#include "app/screens/play/game_audio.hpp"
#include "app/screens/play/game_keeper.hpp"
#include "app/screens/play/key_bar_fade.hpp"
#include "app/screens/play/pause_scene.hpp"
#include "app/screens/play/players.hpp"
#include "app/screens/play/restart_hold.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/results/results_scene.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"
#include "match/presentation.hpp"
#include "search/finesse.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds outcomeLingers{1500};
constexpr std::chrono::milliseconds resumeDelay{900};
constexpr std::chrono::milliseconds continueDelay{2500};
constexpr float roomForEveryHint = 1000;
constexpr int usualPercent = 100;
constexpr int hurriedPercent = 400;
constexpr int skippingPercent = 3200;
/// On a pad, the button that skips also rotates, and may be pressed just after a K.O.
constexpr std::chrono::milliseconds skipGuard{700};

class PlayScene final : public Scene {
public:
    PlayScene(Context& context, GameStart start, TickListener listener = {})
        : context_(context), start_(std::move(start)), listener_(std::move(listener)),
          players_(context, start_.choice, start_.seatCount(context)),
          recorder_(start_.recorder(context, players_)),
          session_(recorder_, players_.join(recorder_)),
          keeper_(context, recorder_, start_.tag, start_.kind == GameStart::Kind::Continued),
          table_(tableChoice(recorder_)), gameAudio_(context.audio) {
        players_.introduce(recorder_);
        view_.recall(game(), recorder_.seats()[0].locks);
        tellHudProblem();
    }

    ~PlayScene() override {
        // This lets go of every key, and one player's should stay held through a restart.
        if (players_.hasTwoPeople()) context_.input.setSeats({});
    }

    void onEnter() override {
        if (players_.hasTwoPeople()) context_.input.setSeats(players_.seats(context_));
        players_.catchUp(game().rules(), context_.now, context_.input);
        context_.audio.resumeMusic();
        const bool isFirst = !std::exchange(wasEntered_, true);
        const bool isComingBack = isFirst && start_.kind == GameStart::Kind::Continued;
        if (game().ticks() > 0 && countdownNumber(game()) == 0 && !game().isFinished())
            resumesAt_ = context_.now + (isComingBack ? continueDelay : resumeDelay);
        else
            session_.resume(context_.now);
        if (isFirst && start_.kind == GameStart::Kind::Branch && !start_.choice.isRestart) pause();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (std::holds_alternative<PadDisconnectEvent>(event))
            context_.notify("A pad was unplugged.");
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        if (event.command == Command::Restart) {
            onRestartKey(event);
        } else if (event.pressed && event.command == Command::Pause) {
            pause();
        } else if (event.pressed && event.command == Command::Confirm &&
                   percent_ == hurriedPercent) {
            if (context_.now - speedChangedAt_ >= skipGuard) setSpeed(skippingPercent);
        } else {
            if (resumesAt_ && event.pressed && actionOf(event.command)) resume();
            players_.add(event);
        }
    }

    void onInterrupt() override {
        if (!players_.isBot(0)) pause();
    }

    void onFilesChanged() override {
        const LoadedMode mode = withSeats(*context_.mode, game().players());
        const bool differs = context_.gameRules->resolved != recorder_.rules().resolved ||
                             mode.resolved != recorder_.mode().resolved;
        if (!start_.followsFiles || !differs || game().isFinished()) return;
        const bool couldCount = recorder_.isReproducible();
        keeper_.keep(); // Its replay may end here.
        recorder_.change(*context_.gameRules, mode);
        tellHudProblem();
        if (recorder_.isReproducible()) return;
        if (couldCount) context_.notify("This game now sets no record.");
        records_ = {};
        coach_.restartPiece(game().engine());
        view_.reset();
        if (!session_.isPaused()) resume();
    }

    void update() override {
        if (game().isFinished()) {
            if (context_.now - finishedAt_ >= outcomeLingers) showResults();
            return;
        }
        lookUpRecords();
        if (!wasShown_ && !startOnceShown()) return;
        if (resumesAt_ && context_.now >= *resumesAt_) resume();
        session_.update(context_.now, [this](const TickInputs& inputs) { followTick(inputs); });
        if (game().isFinished()) return;
        tellForfeit();
        keeper_.update();
        if (restartHold_.isComplete(context_.now)) restart();
    }

    void draw(Canvas& canvas) override {
        wasDrawn_ = true;
        if (!isOnTop() && isHiddenInPause()) return;
        Rect area = canvas.bounds();
        const float barHeight = hintBarHeight * (players_.hasTwoPeople() ? 1.5F : 1);
        const Rect bar = area.cutBottom(canvas.look().keyBar == KeyBar::Never ? 12 : barHeight);
        if (game().players() == 1) drawGameName(canvas);
        view_.draw(canvas, area.inset(12, 10), game(), labels());
        canvas.nextLayer();
        if (!isOnTop()) return;
        restartHold_.draw(canvas, context_.now);
        const float opacity = keyBar_.opacity(
            canvas, percent_ == usualPercent ? game().lane().statistics().pieces : 0);
        if (opacity <= 0) return;
        const Canvas::Scope scope{canvas};
        canvas.setOpacity(canvas.opacity() * opacity);
        if (!players_.hasTwoPeople() || percent_ != usualPercent) {
            drawHints(canvas, barHints(canvas.bounds().width > roomForEveryHint));
            return;
        }
        std::array<SeatHints, mostPeople> seats;
        for (int seat = 0; seat < mostPeople; ++seat)
            seats[seat] = {players_.names()[seat], pieceHints(context_, game().rules(), seat)};
        drawSeatHints(canvas, bar, seats, hintFor(context_, {Command::Pause}, "Pause"));
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] const Game* shownGame() const override { return &game(); }
    [[nodiscard]] std::string title() const override {
        if (game().isFinished() && game().players() > 1) return "Match over";
        if (game().isFinished())
            return game().status() == Game::Status::Won ? "Complete" : "Game over";
        return countdownNumber(game()) > 0 || resumesAt_ ? "Get ready" : "Playing";
    }

private:
    [[nodiscard]] const Game& game() const { return recorder_.game(); }

    /// Only a person who plays alone is coached.
    [[nodiscard]] std::optional<int> finesseFaults() const {
        if (game().players() > 1 || players_.isBot(0)) return std::nullopt;
        return start_.tag.finesseFaults + coach_.count().faults;
    }

    /// Those that are shown large, and heard.
    [[nodiscard]] int ownSeats() const { return players_.hasTwoPeople() ? mostPeople : 1; }

    [[nodiscard]] bool isOnTop() const { return &context_.scenes.top() == this; }

    /// A pause is not for planning ahead.
    [[nodiscard]] bool isHiddenInPause() const {
        return game().setup().mode.rank != Mode::Rank::Unranked && !start_.tag.isBranch;
    }

    /// They may still be being read, or be taking in the game before this one.
    void lookUpRecords() {
        std::shared_ptr<const RecordTables> tables = context_.store.tablesIfRead();
        if (tables == tablesSeen_ || !recorder_.isReproducible()) return;
        records_ = tableIn(*tables, table_);
        tablesSeen_ = std::move(tables);
    }

    [[nodiscard]] std::vector<Hint> barHints(bool namesRestart) {
        std::vector<Hint> hints;
        if (percent_ != usualPercent)
            hints.push_back(hintFor(context_, {Command::Confirm}, "Skip"));
        else if (!players_.isBot(0))
            hints = pieceHints(context_, game().rules());
        if (namesRestart && !players_.hasTwoPeople())
            hints.push_back(hintFor(context_, {Command::Restart}, "Restart"));
        hints.push_back(hintFor(context_, {Command::Pause}, "Pause"));
        return hints;
    }

    /// A first frame can be slow, and must not use up the countdown.
    bool startOnceShown() {
        wasShown_ = wasDrawn_ && context_.window->readyForFrame();
        if (wasShown_ && !session_.isPaused()) session_.resume(context_.now);
        return wasShown_;
    }

    void resume() {
        resumesAt_.reset();
        players_.catchUp(game().rules(), context_.now, context_.input);
        session_.resume(context_.now, percent_);
    }

    /// Bots can outlast each other for minutes, and nobody should have to wait for that.
    void hurryIfOut() {
        bool isOut = !players_.isBot(0) && game().status() == Game::Status::Playing;
        for (int seat = 0; seat < ownSeats(); ++seat)
            isOut = isOut && game().lane(seat).outcome() == Outcome::Lost;
        if (isOut != (percent_ != usualPercent)) setSpeed(isOut ? hurriedPercent : usualPercent);
    }

    void setSpeed(int percent) {
        percent_ = percent;
        speedChangedAt_ = context_.now;
        players_.setSuddenDeath(percent == skippingPercent);
        session_.resume(context_.now, percent);
    }

    [[nodiscard]] std::string outNote() const {
        if (percent_ != hurriedPercent || !isOnTop()) return "";
        return fmt::format("The rest plays at {speed}× speed.\n{key} skips to its end.",
                           fmt::arg("speed", hurriedPercent / usualPercent),
                           fmt::arg("key", context_.input.label(Command::Confirm)));
    }

    void tellHudProblem() {
        json::Diagnostics problems;
        const Mode& mode = game().setup().mode;
        checkHud(mode.presentation.hud.empty() ? recorder_.rules().resolved
                                               : recorder_.mode().resolved,
                 mode.tallies, problems);
        if (!problems.empty()) context_.notify(problems.all().front().headline());
    }

    void tellForfeit() {
        std::optional<std::string> reason = players_.takeForfeit();
        if (!reason) return;
        // A match of two is about to end, and its results will say why.
        if (game().players() != 2) context_.notify(*reason);
        report_.forfeit = std::move(reason);
    }

    void followTick(const TickInputs& inputs) {
        if (listener_) listener_(game());
        if (finesseFaults()) coach_.follow(game().engine(), inputs[0].own());
        keeper_.noteFinesseFaults(finesseFaults().value_or(0));
        view_.notice(game(), context_.now);
        gameAudio_.follow(game(), ownSeats());
        hurryIfOut();
        if (!game().isFinished()) return;
        finishedAt_ = context_.now;
        tellForfeit();
        players_.introduce(recorder_);
        report_.saved = keeper_.finish();
    }

    /// What starts this game anew; it outlives the scene.
    [[nodiscard]] SceneMaker again() const {
        return [&context = context_, start = start_.again(), listener = listener_] {
            return std::make_unique<PlayScene>(context, retryStart(context, start), listener);
        };
    }

    void onRestartKey(const CommandEvent& event) {
        if (!event.pressed)
            restartHold_.release(context_.now);
        else if (players_.hasTwoPeople())
            pause(); // One player's stray key must not wipe out the other's match.
        else if (keeper_.isLong() && !keeper_.neverEnds())
            restartHold_.press(context_.now, context_.input.label(Command::Restart));
        else
            askToRestart();
    }

    void askToRestart() {
        if (!keeper_.isLong()) {
            restart();
            return;
        }
        if (isOnTop()) standStill();
        ask(context_, "Start a new game?",
            keeper_.staysOnRestart() ? "This one is kept, under Continue on the title screen."
                                     : "This one ends here, and is kept as a replay.",
            {{"Keep playing"}, {"Restart", [this] { restart(); }}});
    }

    void restart() {
        keeper_.giveUp();
        while (!isOnTop()) context_.scenes.pop();
        context_.scenes.replaceTop(again()());
    }

    void standStill() {
        setSpeed(usualPercent);
        session_.pause();
        resumesAt_.reset();
        restartHold_ = {};
        context_.audio.pauseMusic();
        keeper_.notePause();
    }

    void pause() {
        if (game().isFinished()) return;
        standStill();
        context_.scenes.push(makePauseScene(context_, recorder_, [this] { askToRestart(); }));
    }

    void showResults() {
        report_.names = players_.names();
        report_.finesseFaults = finesseFaults();
        report_.isSeeded = start_.tag.isSeeded;
        report_.bestSplits = records_.splits;
        context_.scenes.replaceTop(
            makeResultsScene(context_, recorder_, std::move(report_), again()));
    }

    void drawGameName(Canvas& canvas) const {
        const float room = canvas.bounds().width * 0.17F;
        drawCaption(canvas, game().setup().mode.name, {18, 20}, Align::Left, room);
        canvas.text(game().rules().name, {18, 37},
                    {.size = 12, .color = canvas.colors().muted, .maxWidth = room});
    }

    [[nodiscard]] RecordNotes recordNotes() const {
        RecordNotes notes;
        if (game().players() > 1 || game().setup().mode.rank == Mode::Rank::Unranked) return notes;
        if (countdownNumber(game()) > 0 && !players_.isBot(0) && !records_.bests.empty())
            notes.best = rankedFigures(records_, records_.bests.front()).front().value;
        if (!game().isFinished()) return notes;
        notes.result = rankedFigures(table_.heading, resultOf(recorder_)).front().value;
        notes.isNewBest = isReady(report_.saved) && report_.saved.get().place == 1 &&
                          report_.saved.get().previousBest;
        return notes;
    }

    [[nodiscard]] GameLabels labels() const {
        GameLabels labels{players_.names(),
                          {paceOf(recorder_, records_), finesseFaults()},
                          resumesAt_ && isOnTop(),
                          ownSeats()};
        labels.isPaused = !isOnTop();
        labels.outNote = outNote();
        labels.records = recordNotes();
        FaceDealer faces;
        for (int seat = 0; seat < game().players(); ++seat) {
            const Entrant& who = recorder_.entrant(seat);
            labels.faces[seat] = &faces.next(who.isBot, who.botLevel);
        }
        return labels;
    }

    Context& context_;
    GameStart start_;
    TickListener listener_;
    Players players_;
    Recorder recorder_;
    Session session_;
    GameKeeper keeper_;
    RestartHold restartHold_;
    TableChoice table_;
    std::shared_ptr<const RecordTables> tablesSeen_;
    RecordTable records_;
    FinesseCoach coach_{recorder_.game().engine()};
    GameAudio gameAudio_;
    GameView view_;
    KeyBarFade keyBar_;
    GameReport report_;
    bool wasEntered_ = false;
    bool wasDrawn_ = false;
    bool wasShown_ = false;
    int percent_ = usualPercent; ///< The speed of the game.
    Time speedChangedAt_;
    Time finishedAt_;
    std::optional<Time> resumesAt_; ///< After a pause, unless a key is pressed sooner.
};

} // namespace

std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice) {
    if (context.mode->mode->resume && choice.standInLevel == 0)
        return makeResumeScene(context, choice);
    return makePlaySceneFrom(context, GameStart::newGame(choice));
}

std::unique_ptr<Scene> makePlaySceneFrom(Context& context, GameStart start) {
    return std::make_unique<PlayScene>(context, std::move(start));
}

std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder,
                                         TickListener listener) {
    return std::make_unique<PlayScene>(context, GameStart::branch(std::move(recorder)),
                                       std::move(listener));
}

} // namespace kickwell::app
