#include "app/scenes/play_scene.hpp"

#include "app/game_sounds.hpp"
#include "app/live_input.hpp"
#include "app/render/words.hpp"
#include "app/scenes/pause_scene.hpp"
#include "app/scenes/results_scene.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"
#include "formats/bot_opponents.hpp"
#include "search/finesse.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds outcomeLingers{1500};
constexpr std::chrono::seconds keepPositionInterval{20};

std::unique_ptr<bot::Opponent> opponentFor(const Context& context, const GameChoice& choice,
                                           const Mode& mode) {
    if (mode.players < 2 || choice.rival == GameChoice::Rival::Person) return nullptr;
    if (choice.rival == GameChoice::Rival::OutsideBot)
        return bot::makeOutsideOpponent(context.settings.outsideBot, context.settings.botLevel);
    return bot::makeOpponent(context.settings.botLevel);
}

Recorder newGame(Context& context, const GameChoice& choice, const bot::Opponent* opponent) {
    GameSetup setup = setupFor(context, choice);
    PlayerNames names;
    if (context.mode->mode->players > 1) names = {"Player 1", "Player 2"};
    if (opponent != nullptr) {
        setup.handling[1] = opponent->handling();
        names = {"You", opponent->name()};
    }
    return {std::move(setup), *context.rules, *context.mode, names};
}

std::vector<Seat> seatsOfTwoPeople(const Context& context, const GameChoice& choice) {
    const bool shareKeyboard = !choice.devices[0].isPad() && !choice.devices[1].isPad();
    std::vector<Seat> seats(maxSeats);
    for (int seat = 0; seat < maxSeats; ++seat)
        seats[seat] = {choice.devices[seat], shareKeyboard
                                                 ? context.controlFiles.sharedKeyboard(seat)
                                                 : context.controls};
    return seats;
}

class PlayScene final : public Scene {
public:
    PlayScene(Context& context, const GameChoice& choice, std::optional<Recorder> takenOver)
        : context_(context), choice_(choice), followsFiles_(!takenOver),
          opponent_(opponentFor(context, choice,
                                takenOver ? *takenOver->mode().mode : *context.mode->mode)),
          recorder_(takenOver ? std::move(*takenOver) : newGame(context, choice, opponent_.get())),
          records_(context.store.table(tableKey(recorder_))), pausesAtOnce_(!followsFiles_),
          keptPositionAt_(context.now) {
        if (!followsFiles_) origin_ = recorder_;
    }

    ~PlayScene() override {
        keepPosition();
        context_.audio.stopMusic();
        context_.input.setSeats({});
    }

    void onEnter() override {
        if (hasTwoPeople()) context_.input.setSeats(seatsOfTwoPeople(context_, choice_));
        input_.start(game().rules(), context_.now, context_.input);
        context_.audio.resumeMusic();
        if (std::exchange(pausesAtOnce_, false)) pause();
    }

    void onCommand(const CommandEvent& event) override {
        if (event.pressed && event.command == Command::Restart)
            restart();
        else if (event.pressed && event.command == Command::Pause)
            pause();
        else
            input_.add(event);
    }

    void onInterrupt() override { pause(); }

    void onFilesChanged() override {
        const bool differs = context_.rules->resolved != recorder_.rules().resolved ||
                             context_.mode->resolved != recorder_.mode().resolved;
        if (!followsFiles_ || !differs || game().isFinished()) return;
        if (recorder_.isReproducible())
            context_.notify("The rules have changed, so this game sets no record.");
        recorder_.change(*context_.rules, *context_.mode);
        coach_.restartPiece(game().engine());
        view_.reset();
        input_.start(game().rules(), context_.now, context_.input);
    }

    void update() override {
        if (game().isFinished()) {
            if (context_.now - finishedAt_ >= outcomeLingers) showResults();
            return;
        }
        input_.play(context_.now, [this](const TickInputs& inputs) { playTick(inputs); });
        if (context_.now - keptPositionAt_ >= keepPositionInterval) keepPosition();
        if (const auto reason = opponent_ ? opponent_->forfeit() : std::nullopt;
            reason && !game().isFinished()) {
            report_.forfeit = *reason;
            save();
            showResults();
        }
    }

    void draw(Canvas& canvas) override {
        Rect area = canvas.bounds();
        Rect bar = area.cutBottom(hintBarHeight * (hasTwoPeople() ? 1.5F : 1));
        view_.draw(canvas, area.inset(12, 10), game(), labels(canvas.colors()));
        canvas.nextLayer();
        std::vector<Hint> hints = pieceHints(context_, game().rules());
        hints.push_back(hintFor(context_, {Command::Pause}, "Pause"));
        if (!hasTwoPeople()) {
            drawHints(canvas, hints);
            return;
        }
        canvas.fill(bar, canvas.colors().background);
        drawHintRows(canvas, bar.cutLeft(bar.width / 2).inset(16, 0), hints);
        drawHintRows(canvas, bar.inset(16, 0), pieceHints(context_, game().rules(), 1));
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] int stage() const override { return stageOf(game().engine()); }
    [[nodiscard]] std::string title() const override {
        if (game().isFinished()) return "Game over";
        return countdownNumber(game()) > 0 ? "Get ready" : "Playing";
    }

private:
    [[nodiscard]] const Game& game() const { return recorder_.game(); }
    [[nodiscard]] bool hasTwoPeople() const { return game().seats().size() > 1 && !opponent_; }

    void playTick(TickInputs inputs) {
        if (game().isFinished()) return;
        if (opponent_) inputs[1] = opponent_->inputsFor(game().engine(1));
        recorder_.tick(inputs);
        if (game().seats().size() == 1) coach_.follow(game().engine(), inputs[0]);
        view_.notice(game(), context_.now);
        for (int seat = 0; seat < (hasTwoPeople() ? 2 : 1); ++seat)
            playSounds(context_.audio, game().events(seat), game().engine(seat));
        conductMusic();
        if (game().isFinished()) finish();
    }

    void conductMusic() {
        Audio& audio = context_.audio;
        if (const int number = countdownNumber(game());
            std::exchange(countdown_, number) != number) {
            audio.play(number > 0 ? Effect::Countdown : Effect::Go);
            if (number == 0 && !std::exchange(musicStarted_, true)) audio.startMusic();
        }
        float danger = dangerOf(game().engine());
        if (hasTwoPeople()) danger = std::max(danger, dangerOf(game().engine(1)));
        if (danger == danger_) return;
        if (danger >= 0.5F && danger_ < 0.5F) audio.play(Effect::Danger);
        audio.setUrgency(danger);
        danger_ = danger;
    }

    void finish() {
        const bool isLoss =
            game().status() == Game::Status::Lost || (opponent_ && game().roundWinner() == 1);
        context_.audio.stopMusic();
        context_.audio.play(isLoss ? Effect::GameOver : Effect::Victory);
        finishedAt_ = context_.now;
        save();
    }

    void save() {
        report_.saved = context_.worker.run([&store = context_.store, recorder = recorder_] {
            return store.saveGame(recorder, true);
        });
    }

    void keepPosition() {
        keptPositionAt_ = context_.now;
        if (game().setup().mode.resume && followsFiles_)
            context_.worker.run(
                [&store = context_.store, recorder = recorder_] { store.keepPosition(recorder); });
    }

    /// What starts this game anew; it outlives the scene.
    [[nodiscard]] SceneMaker again() const {
        GameChoice choice = choice_;
        choice.isRestart = true;
        return [&context = context_, choice, origin = origin_] {
            return std::make_unique<PlayScene>(context, choice, origin);
        };
    }

    void restart() { context_.scenes.replaceTop(again()()); }

    void pause() {
        if (game().isFinished()) return;
        context_.audio.pauseMusic();
        keepPosition();
        context_.scenes.push(makePauseScene(context_, recorder_, again()));
    }

    void showResults() {
        report_.names = labels(context_.canvas.colors()).names;
        report_.finesseFaults = coach_.count().faults;
        report_.bestSplits = records_.splits;
        context_.scenes.replaceTop(
            makeResultsScene(context_, recorder_, std::move(report_), again()));
    }

    [[nodiscard]] GameLabels labels(const ThemeColors& colors) const {
        if (opponent_) return {{"You", opponent_->name()}, {}};
        GameLabels labels{{"Player 1", "Player 2"}, {}};
        if (const auto pace = paceOf(recorder_, records_)) {
            const bool isAhead = pace->count() <= 0;
            labels.extraFigures.push_back(
                {"Against best",
                 (isAhead ? "−" : "+") + rateText(std::abs(Seconds{*pace}.count()), 1),
                 isAhead ? colors.good : colors.danger});
        }
        labels.extraFigures.push_back({"Pieces/s", rateText(game().seats()[0].statistics.pieces,
                                                            Seconds{game().playTime()}.count())});
        labels.extraFigures.push_back({"Finesse faults", groupedDigits(coach_.count().faults)});
        return labels;
    }

    Context& context_;
    GameChoice choice_;
    bool followsFiles_;
    std::unique_ptr<bot::Opponent> opponent_;
    Recorder recorder_;
    std::optional<Recorder> origin_; ///< Where a game that was taken over restarts.
    RecordTable records_;
    FinesseCoach coach_{recorder_.game().engine()};
    LiveInput input_;
    GameView view_;
    GameReport report_;
    bool pausesAtOnce_;
    bool musicStarted_ = false;
    int countdown_ = -1;
    float danger_ = -1;
    Time keptPositionAt_;
    Time finishedAt_;
};

} // namespace

std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice) {
    return std::make_unique<PlayScene>(context, choice, std::nullopt);
}

std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder) {
    return std::make_unique<PlayScene>(context, GameChoice{}, std::move(recorder));
}

} // namespace kickwell::app
