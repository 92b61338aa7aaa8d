#include "app/scenes/play_scene.hpp"

#include "app/conductor.hpp"
#include "app/live_input.hpp"
#include "app/render/words.hpp"
#include "app/scenes/lineup.hpp"
#include "app/scenes/pause_scene.hpp"
#include "app/scenes/results_scene.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"
#include "search/finesse.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds outcomeLingers{1500};
constexpr std::chrono::seconds keepPositionInterval{20};

Recorder newGame(Context& context, const GameChoice& choice, const Lineup& lineup) {
    GameSetup setup = setupFor(context, choice);
    lineup.giveBotsTheirHandling(setup);
    return {std::move(setup), *context.rules, *context.mode, lineup.names()};
}

class PlayScene final : public Scene {
public:
    /// With an `origin`, the game plays on from there under its own rules, and restarts there.
    PlayScene(Context& context, const GameChoice& choice, std::shared_ptr<const Recorder> origin)
        : context_(context), choice_(choice), origin_(std::move(origin)),
          lineup_(context, choice, (origin_ ? origin_->mode() : *context.mode).mode->players),
          recorder_(origin_ ? *origin_ : newGame(context, choice, lineup_)),
          records_(context.store.table(tableKey(recorder_))), conductor_(context.audio),
          pausesAtOnce_(origin_ && !choice.isRestart), keptPositionAt_(context.now) {}

    ~PlayScene() override {
        keepPosition();
        // This lets go of every key, and one player's should stay held through a restart.
        if (lineup_.hasTwoPeople()) context_.input.setSeats({});
    }

    void onEnter() override {
        if (lineup_.hasTwoPeople()) context_.input.setSeats(lineup_.seats(context_));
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

    void onInterrupt() override {
        if (!lineup_.isBot(0)) pause();
    }

    void onFilesChanged() override {
        const bool differs = context_.rules->resolved != recorder_.rules().resolved ||
                             context_.mode->resolved != recorder_.mode().resolved;
        if (origin_ || !differs || game().isFinished()) return;
        if (recorder_.isReproducible())
            context_.notify("The rules have changed, so this game sets no record.");
        recorder_.change(*context_.rules, *context_.mode);
        records_ = {};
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
        if (const auto reason = lineup_.forfeit(); reason && !game().isFinished()) {
            report_.forfeit = *reason;
            save();
            showResults();
        }
    }

    void draw(Canvas& canvas) override {
        Rect area = canvas.bounds();
        Rect bar = area.cutBottom(hintBarHeight * (lineup_.hasTwoPeople() ? 1.5F : 1));
        view_.draw(canvas, area.inset(12, 10), game(), labels(canvas.colors()));
        canvas.nextLayer();
        std::vector<Hint> hints;
        if (!lineup_.isBot(0)) hints = pieceHints(context_, game().rules());
        hints.push_back(hintFor(context_, {Command::Pause}, "Pause"));
        if (!lineup_.hasTwoPeople()) {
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

    /// Only a person who plays alone is coached.
    [[nodiscard]] std::optional<int> finesseFaults() const {
        if (game().seats().size() > 1 || lineup_.isBot(0)) return std::nullopt;
        return coach_.count().faults;
    }

    void playTick(const TickInputs& pressed) {
        if (game().isFinished()) return;
        const TickInputs inputs = lineup_.withBotInputs(pressed, game());
        recorder_.tick(inputs);
        if (finesseFaults()) coach_.follow(game().engine(), inputs[0]);
        view_.notice(game(), context_.now);
        conductor_.follow(game(), lineup_.hasTwoPeople() ? 2 : 1);
        if (!game().isFinished()) return;
        finishedAt_ = context_.now;
        save();
    }

    void save() {
        report_.saved = context_.worker.run(
            [&store = context_.store, recorder = recorder_, counts = !lineup_.isBot(0)] {
                return store.saveGame(recorder, counts);
            });
    }

    void keepPosition() {
        keptPositionAt_ = context_.now;
        if (game().setup().mode.resume && !origin_ && !lineup_.isBot(0))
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
        report_.names = lineup_.names();
        report_.finesseFaults = finesseFaults();
        report_.bestSplits = records_.splits;
        context_.scenes.replaceTop(
            makeResultsScene(context_, recorder_, std::move(report_), again()));
    }

    [[nodiscard]] GameLabels labels(const ThemeColors& colors) const {
        GameLabels labels{lineup_.names(), {}};
        if (const auto pace = paceOf(recorder_, records_)) {
            const bool isAhead = pace->count() <= 0;
            labels.extraFigures.push_back(
                {"Against best",
                 (isAhead ? "−" : "+") + rateText(std::abs(Seconds{*pace}.count()), 1),
                 isAhead ? colors.good : colors.danger});
        }
        labels.extraFigures.push_back({"Pieces/s", rateText(game().seats()[0].statistics.pieces,
                                                            Seconds{game().playTime()}.count())});
        if (const std::optional<int> faults = finesseFaults())
            labels.extraFigures.push_back({"Finesse faults", groupedDigits(*faults)});
        return labels;
    }

    Context& context_;
    GameChoice choice_;
    std::shared_ptr<const Recorder> origin_;
    Lineup lineup_;
    Recorder recorder_;
    RecordTable records_;
    FinesseCoach coach_{recorder_.game().engine()};
    Conductor conductor_;
    LiveInput input_;
    GameView view_;
    GameReport report_;
    bool pausesAtOnce_;
    Time keptPositionAt_;
    Time finishedAt_;
};

} // namespace

std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice) {
    return std::make_unique<PlayScene>(context, choice, nullptr);
}

std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder) {
    return std::make_unique<PlayScene>(context, GameChoice{},
                                       std::make_shared<const Recorder>(std::move(recorder)));
}

} // namespace kickwell::app
